count =
    der Raum bei { $cell } hat { $count ->
        [0] kein schwarzes Feld
        [one] genau ein schwarzes Feld
       *[other] genau { $count } schwarze Felder
    }
packed = in den Raum bei { $cell } müssen { $count } schwarze Felder passen, die sich nicht berühren
cases = alle Füllungen des Raums bei { $cell }, die einer Probe standhalten, stimmen darin überein
line = eine weiße Strecke von { $first } bis { $second } würde zwei Wände kreuzen
count-the-room = Raum abzählen
every-other-cell = jedes zweite Feld
three-rooms = nie zwei Wände
tight-room = enger Raum
case-by-case = Fall für Fall
