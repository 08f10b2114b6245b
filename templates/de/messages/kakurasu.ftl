lacks =
    { $count ->
        [0] { $line } hat ihre Summe erreicht
       *[other] { $line } braucht nur noch { $count }
    }
short =
    { $line } kommt { $spare ->
        [0] nur mit allen übrigen Feldern auf { $count }
       *[other] nicht auf { $count }, wenn ein Feld mit einem Wert über { $spare } wegfällt
    }
ways = { $line } muss genau { $count } ergeben
shade = { $places } schwärzen
cross = { $places } streichen
too-much = zu viel
cannot-do-without = unverzichtbar
every-way = alle Wege zur Summe
