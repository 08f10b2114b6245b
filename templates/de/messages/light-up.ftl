walls = auf Wänden stehen keine Lampen
in-sight = zwei Lampen auf der Strecke von { $first } bis { $second } würden einander anstrahlen
must-be-lit = das Feld { $cell } muss beleuchtet sein
number =
    die { $count } in { $cell } hat { $count ->
        [0] keine Lampe
        [one] genau eine Lampe
       *[other] genau { $count } Lampen
    } neben sich
corner = die { $count } in { $cell } kann nicht auf beide Felder neben einer ihrer Ecken verzichten
put =
    in { $places } { $count ->
        [one] eine
       *[other] je eine
    } Lampe setzen
rule-out = { $places } ausschließen
count-the-bulbs = Lampen zählen
only-one-light = nur ein Licht
corner-of-a-number = Ecke einer Zahl
crowding = Gedränge
