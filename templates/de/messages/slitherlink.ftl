sides =
    die { $count } in { $cell } hat { $count ->
        [0] keine Linie
        [1] genau eine Linie
        [2] genau zwei Linien
        [3] genau drei Linien
       *[4] vier Linien
    }
cornered-3 = an einer Ecke ohne Ausgang hat die 3 in { $cell } beide Seiten
cornered-1 = an einer Ecke ohne Ausgang hat die 1 in { $cell } keine der beiden Seiten
meets-3 = eine Linie, die eine Ecke der 3 in { $cell } erreicht, biegt dort ein und nimmt beide abgewandten Seiten
meets-1 = eine Linie, die an einer Ecke der 1 in { $cell } einbiegen muss, lässt die abgewandten Seiten frei
past = die Linien der { $count } in { $cell } müssen an ihren Ecken weitergehen
threes = die Dreien in { $first } und { $second } brauchen ihre Außenseiten
dot =
    dem Punkt { $corner ->
        [top-left] links oben
        [top-right] rechts oben
        [bottom-left] links unten
       *[bottom-right] rechts unten
    } an { $short }
draw = { $places } eine Linie ziehen
cross = { $places } ein Kreuz setzen
above = über { $short }
below = unter { $short }
left-of = links von { $short }
right-of = rechts von { $short }
the-side = die Seite { $side }
count-the-sides = Seiten zählen
clue-in-a-corner = Zahl in der Ecke
around-a-clue = um eine Zahl herum
two-threes = zwei Dreien
line-meets-a-clue = Linie trifft Zahl
