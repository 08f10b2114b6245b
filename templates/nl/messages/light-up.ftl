walls = op muren staan geen lampen
in-sight = twee lampen in de strook van { $first } tot en met { $second } zouden op elkaar schijnen
must-be-lit = het vakje in { $cell } moet verlicht zijn
number =
    de { $count } in { $cell } heeft { $count ->
        [0] geen lampen
        [one] precies één lamp
       *[other] precies { $count } lampen
    } naast zich
corner = de { $count } in { $cell } kan de twee vakjes naast een van zijn hoeken niet allebei missen
put = zet een lamp in { $places }
rule-out = sluit { $places } uit
count-the-bulbs = lampen tellen
only-one-light = maar één lichtbron
corner-of-a-number = hoek van een getal
crowding = gedrang
