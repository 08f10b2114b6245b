plays = { $player } joue { $cells }.
walls =
    { $count ->
        [one] Cela fait un mur en { $cells }.
       *[other] Cela fait des murs en { $cells }.
    }
joins = Cela relie de nouveau { $cells } à la base.
cuts = Cela coupe { $cells } de la base adverse.
