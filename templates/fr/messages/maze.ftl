hint =
    À mi-parcours, le chemin passe plutôt { $part ->
        [top-left] en haut à gauche
        [top] en haut
        [top-right] en haut à droite
        [left] à gauche
        [right] à droite
        [bottom-left] en bas à gauche
        [bottom] en bas
        [bottom-right] en bas à droite
       *[middle] au milieu
    }.
dead-end =
    À la case { $number } du chemin, évite une impasse de { $count } { $count ->
        [one] case
       *[other] cases
    }.
length = Le chemin fait { $count } cases.
