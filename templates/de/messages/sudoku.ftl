symbol =
    { $symbol ->
        [letter] einen Buchstaben
        [shape] eine Form
        [picture] ein Bild
       *[digit] eine Ziffer
    }
    .plural =
        { $symbol ->
            [letter] Buchstaben
            [shape] Formen
            [picture] Bilder
           *[digit] Ziffern
        }
span = { $first } bis { $last }
circle = Kreis
    .definite = der Kreis
    .definite-form-acc = den Kreis
square = Quadrat
    .definite = das Quadrat
triangle = Dreieck
    .definite = das Dreieck
star = Stern
    .definite = der Stern
    .definite-form-acc = den Stern
heart = Herz
    .definite = das Herz
cross = Kreuz
    .definite = das Kreuz
sun = Sonne
    .definite = die Sonne
moon = Mond
    .definite = der Mond
    .definite-form-acc = den Mond
fish = Fisch
    .definite = der Fisch
    .definite-form-acc = den Fisch
apple = Apfel
    .definite = der Apfel
    .definite-form-acc = den Apfel
boat = Boot
    .definite = das Boot
umbrella = Schirm
    .definite = der Schirm
    .definite-form-acc = den Schirm
