caption =
    { $count ->
        [one] Es gibt eine Mine.
       *[other] Es gibt { $count } Minen.
    }
no-mine = ein Feld mit Zahl hat keine Mine
round =
    die { $count } in { $cell } hat { $count ->
        [0] keine Mine
        [one] genau eine Mine
       *[other] genau { $count } Minen
    } um sich
    .if-yes = die { $count } in { $cell } hat gerade noch genug Felder für ihre Minen
    .if-no =
        die { $count } in { $cell } hat { $count ->
            [0] keine Mine um sich
            [one] ihre Mine schon
           *[other] schon alle ihre Minen
        }
total = es müssen insgesamt { $count } Minen sein
    .if-yes = die übrigen Felder reichen gerade noch für die fehlenden Minen
    .if-no = alle Minen sind gefunden
overlap = die Zahlen in { $first } und { $second } unterscheiden sich nur durch die Felder, die sie nicht teilen
mark =
    in { $places } { $count ->
        [one] eine
       *[other] je eine
    } Mine eintragen
cross = { $places } streichen
count-round = um eine Zahl zählen
count-them-all = alle zählen
two-numbers = zwei Zahlen vergleichen
