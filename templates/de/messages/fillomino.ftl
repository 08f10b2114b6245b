one-each = in jedem Feld steht nur eine Zahl
fits = das Feld { $cell } braucht eine Zahl, deren Gebiet dort Platz hat
only = nur eine Gebietsgröße kann { $cell } erreichen oder passt dorthin
grows = ein { $number }er-Gebiet kann nur noch auf einem Weg wachsen
grows-at = das Gebiet der { $count } in { $short } kann nur noch auf einem Weg wachsen
needs =
    ein { $number }er-Gebiet braucht Platz für { $number } { $number ->
        [one] Feld
       *[other] Felder
    }
too-big =
    { $number ->
        [1] zwei Einsen dürfen keine gemeinsame Seite haben
       *[other] ein { $number }er-Gebiet darf nicht mehr als { $number } Felder haben
    }
no-room = für ein so großes Gebiet ist kein Platz
unequal = gleich große Gebiete dürfen keine gemeinsame Seite haben
write = in { $places } eine { $number } eintragen
large = { $places } einem Gebiet mit mehr als { $number } Feldern zuordnen
one-way-to-grow = nur ein Weg zum Wachsen
room-to-grow = Platz zum Wachsen
only-one-number = nur eine Zahl
