hint =
    Auf halber Strecke verläuft der Weg ungefähr { $part ->
        [top-left] links oben
        [top] oben
        [top-right] rechts oben
        [left] links
        [right] rechts
        [bottom-left] links unten
        [bottom] unten
        [bottom-right] rechts unten
       *[middle] in der Mitte
    }.
dead-end =
    Geh bei Feld { $number } des Weges an einer Sackgasse vorbei, die { $count } { $count ->
        [one] Feld
       *[other] Felder
    } tief ist.
length = Der Weg ist { $count } Felder lang.
