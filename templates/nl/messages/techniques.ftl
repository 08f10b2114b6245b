when-stuck = Zit je vast, zoek dan { $pattern } ({ $technique }); dat helpt bij { $cell }.
hidden-single = verborgen eenling
naked-single = open eenling
locked-candidates = opgesloten kandidaten
    .look-for =
        een { $symbol ->
            [letter] letter die
            [shape] vorm die
            [picture] plaatje dat
           *[digit] cijfer dat
        } in een rij, kolom of blok alleen past in de overlap met een andere
common-neighbour = gedeelde buur
    .look-for = een vakje dat door elke overgebleven plek van een cijfer wordt uitgesloten
neighbouring-pair = buurpaar
    .look-for = twee vakjes die moeten verschillen en dezelfde twee cijfers over hebben
naked-pair = open paar
    .look-for =
        twee vakjes die dezelfde twee { $symbol ->
            [letter] letters
            [shape] vormen
            [picture] plaatjes
           *[digit] cijfers
        } moeten delen
naked-triple = open drietal
    .look-for =
        drie vakjes die dezelfde drie { $symbol ->
            [letter] letters
            [shape] vormen
            [picture] plaatjes
           *[digit] cijfers
        } moeten delen
hidden-pair = verborgen paar
    .look-for =
        twee { $symbol ->
            [letter] letters
            [shape] vormen
            [picture] plaatjes
           *[digit] cijfers
        } die alleen in dezelfde twee vakjes passen
hidden-triple = verborgen drietal
    .look-for =
        drie { $symbol ->
            [letter] letters
            [shape] vormen
            [picture] plaatjes
           *[digit] cijfers
        } die alleen in dezelfde drie vakjes passen
x-wing = X-wing
    .look-for =
        een { $symbol ->
            [letter] letter
            [shape] vorm
            [picture] plaatje
           *[digit] cijfer
        } waarvan de plekken in twee lijnen een rechthoek vormen
swordfish = zwaardvis
    .look-for =
        een { $symbol ->
            [letter] letter
            [shape] vorm
            [picture] plaatje
           *[digit] cijfer
        } waarvan de plekken in drie lijnen op drie kruisende lijnen liggen
xy-wing = XY-wing
    .look-for =
        een vakje met twee mogelijkheden, die allebei in de buurt { $symbol ->
            [letter] dezelfde letter
            [shape] dezelfde vorm
            [picture] hetzelfde plaatje
           *[digit] hetzelfde cijfer
        } afdwingen
xyz-wing = XYZ-wing
    .look-for =
        een vakje met drie mogelijkheden, die elk in de buurt { $symbol ->
            [letter] dezelfde letter
            [shape] dezelfde vorm
            [picture] hetzelfde plaatje
           *[digit] hetzelfde cijfer
        } uitsluiten
one-digit-chain =
    ketting van één { $symbol ->
        [letter] letter
        [shape] vorm
        [picture] plaatje
       *[digit] cijfer
    }
    .look-for =
        een spoor van of-of-plekken voor één { $symbol ->
            [letter] letter
            [shape] vorm
            [picture] plaatje
           *[digit] cijfer
        }
short-chain = korte ketting
    .look-for = een kort spoor van of-of-keuzes
chain = ketting
    .look-for = een spoor van of-of-keuzes
long-chain = lange ketting
    .look-for = een lang spoor van of-of-keuzes
one-cell-left-over = één vakje over
    .look-for = rijen, kolommen of een blok die op één vakje na door hele kooien worden bedekt
cells-left-over = vakjes over
    .look-for = rijen, kolommen of een blok die op een paar vakjes na door hele kooien worden bedekt
cage-combinations = kooicombinaties
cage-pair = kooipaar
cage-arrangements = kooivolgordes
    .look-for = een grote kooi waar je notities maar op een paar manieren in passen
cage-claim = kooiclaim
    .look-for = een cijfer dat een kooi niet kan missen, en dat dus wegvalt in de vakjes op dezelfde lijn
sign = teken
edge-clue = getal aan de rand
last-towers = laatste torens
line-of-sight = zichtlijn
    .look-for = een getal dat met de torens die er al staan maar op een paar manieren kan kloppen
line-arrangements = lijnvolgordes
    .look-for = een getal dat volgens je notities maar op een paar manieren kan kloppen
fitting-combinations = passende combinaties
    .look-for = een som waarvan door je notities combinaties afvallen
cage-triple = kooidrietal
    .look-for = een kooi waarvan de laatste drie vakjes maar op een paar manieren passen
run-combinations = reekscombinaties
run-pair = reekspaar
run-triple = reeksdrietal
    .look-for = een reeks waarvan de laatste drie vakjes maar op een paar manieren passen
run-arrangements = reeksvolgordes
    .look-for = een lange reeks waar je notities maar op een paar manieren in passen
