apart = schwarze Felder haben nie eine gemeinsame Seite
beside = kein schwarzes Feld darf seitlich an das in { $cell } grenzen
way-out = das weiße Feld in { $cell } darf nicht eingemauert werden
white-joined = alle weißen Felder müssen verbunden bleiben
shaded-joined = alle schwarzen Felder müssen zusammenhängen
block = kein Block aus zwei mal zwei Feldern ist ganz schwarz
shade = { $places } schwärzen
dot =
    in { $places } { $count ->
        [one] einen
       *[other] je einen
    } Punkt setzen
shaded-apart = Schwarz auf Abstand
keep-white-joined = Weiß bleibt verbunden
no-block = kein Viererblock
