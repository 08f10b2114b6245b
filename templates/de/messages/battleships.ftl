line =
    { $line } hat { $count ->
        [0] kein Schiffsfeld
        [one] genau ein Schiffsfeld
       *[other] genau { $count } Schiffsfelder
    }
    .if-yes = { $line } braucht alle übrigen Felder, um auf { $count } zu kommen
    .if-no =
        { $line } hat { $count ->
            [0] kein Schiffsfeld
            [one] ihr einziges Schiffsfeld schon
           *[other] ihre { $count } Schiffsfelder schon
        }
piece = die Form des Teils in { $cell } zeigt, wo sein Schiff weitergeht
apart = Schiffe berühren sich nie, auch nicht über Eck
must-fit = in { $cell } ist Wasser, wenn dort kein fehlendes Schiff passt
    .if-yes = das Teil in { $cell } kann nur auf eine Art zu einem fehlenden Schiff gehören
    .if-no = keines der fehlenden Schiffe passt über { $cell }
fleet-has =
    die Flotte hat { $count ->
        [one] ein Schiff
       *[other] { $count } Schiffe
    } der Länge { $length }
    .if-yes =
        der Platz reicht gerade noch für { $count ->
            [one] das Schiff
           *[other] die { $count } Schiffe
        } der Länge { $length }
fill = { $places } schwärzen
water = in { $places } Wasser eintragen
moor = { $places } einzeichnen
berth =
    { $count ->
        [one] ein Einerschiff in { $first }
       *[other] ein Schiff von { $first } bis { $second }
    }
count-the-line = Reihe abzählen
shape-of-a-piece = Form eines Teils
no-touching = keine Berührung
what-fits-here = Was passt hier?
room-for-a-ship = Platz für ein Schiff
