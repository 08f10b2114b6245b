two = der Raum bei { $cell } hat genau zwei schwarze Felder
partner = ein schwarzes Feld in { $cell } braucht einen schwarzen Partner neben sich
no-three = drei schwarze Felder hängen nie zusammen
two-in-a-room = zwei pro Raum
make-dominoes = Dominos bilden
no-room = kein Platz für ein Domino
