count =
    der Pfeil in { $cell } zeigt auf { $count ->
        [0] kein schwarzes Feld
        [one] genau ein schwarzes Feld
       *[other] genau { $count } schwarze Felder
    }
packed = vor den Pfeil in { $cell } müssen { $count } schwarze Felder passen, die sich nicht berühren
clue = das Pfeilfeld { $cell } ist weder schwarz noch Teil des Rundwegs
not-both = das Feld { $cell } kann nicht zugleich schwarz und Teil des Rundwegs sein
one-or-other = das Feld { $cell } ist entweder schwarz, oder eine Linie führt hinein und eine hinaus
dead-end = ein schwarzes Feld neben { $cell } würde dort eine Sackgasse schaffen
draw = { $places } eine Linie ziehen
cross = { $places } ein Kreuz setzen
edge = zwischen { $first } und { $second }
way = der Weg von { $first } nach { $second }
count-along-the-arrow = am Pfeil entlang zählen
loop-or-shade = Rundweg oder schwarz
no-dead-end = keine Sackgasse
every-other-cell = jedes zweite Feld
one-step-ahead = einen Schritt voraus
