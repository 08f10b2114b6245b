line =
    { $line } de la grille { $place ->
        [top-left] en haut à gauche
        [top-right] en haut à droite
        [bottom-left] en bas à gauche
        [bottom-right] en bas à droite
       *[middle] centrale
    }
box = le bloc en { $short }
