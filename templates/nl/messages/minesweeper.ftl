caption =
    { $count ->
        [one] Er is één mijn.
       *[other] Er zijn { $count } mijnen.
    }
no-mine = in een vakje met een getal ligt geen mijn
round =
    de { $count } in { $cell } heeft { $count ->
        [0] geen mijnen
        [one] precies één mijn
       *[other] precies { $count } mijnen
    } om zich heen
    .if-yes = de { $count } in { $cell } heeft maar net genoeg vakjes over voor zijn mijnen
    .if-no =
        de { $count } in { $cell } { $count ->
            [0] heeft geen mijnen om zich heen
            [one] heeft zijn mijn al
           *[other] heeft alle mijnen al
        }
total = het aantal mijnen moet in totaal { $count } zijn
    .if-yes = er zijn maar net genoeg vakjes over voor de ontbrekende mijnen
    .if-no = alle mijnen zijn gevonden
overlap = de getallen in { $first } en { $second } verschillen alleen door de vakjes die ze niet delen
mark = zet een mijn in { $places }
cross = streep { $places } door
count-round = rond een getal tellen
count-them-all = alles tellen
two-numbers = twee getallen vergelijken
