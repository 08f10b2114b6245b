sides =
    de { $count } in { $cell } heeft { $count ->
        [0] geen lijnen
        [1] precies één lijn
        [2] precies twee lijnen
        [3] precies drie lijnen
       *[4] vier lijnen
    }
cornered-3 = in een doodlopende hoek heeft de 3 in { $cell } beide zijden
cornered-1 = in een doodlopende hoek heeft de 1 in { $cell } geen van beide zijden
meets-3 = een lijn die een hoek van de 3 in { $cell } bereikt, buigt ernaartoe en neemt beide verre zijden
meets-1 = een lijn die in een hoek naar de 1 in { $cell } moet buigen, laat de verre zijden leeg
past = de lijnen van de { $count } in { $cell } moeten vanaf de hoeken verder
threes = de drieën in { $first } en { $second } hebben hun verre zijden nodig
dot =
    de stip { $corner ->
        [top-left] linksboven
        [top-right] rechtsboven
        [bottom-left] linksonder
       *[bottom-right] rechtsonder
    } van { $short }
draw = trek een lijn { $places }
cross = zet een kruisje { $places }
above = boven { $short }
below = onder { $short }
left-of = links van { $short }
right-of = rechts van { $short }
the-side = de zijde { $side }
count-the-sides = zijden tellen
clue-in-a-corner = getal in een hoek
around-a-clue = rond een getal
two-threes = twee drieën
line-meets-a-clue = lijn raakt een getal
