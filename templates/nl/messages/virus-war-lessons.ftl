plays = { $player } speelt { $cells }.
walls =
    { $count ->
        [one] Dat maakt van { $cells } een muur.
       *[other] Dat maakt van { $cells } muren.
    }
joins = Het verbindt { $cells } weer met de basis.
cuts = Het snijdt { $cells } af van de vijandelijke basis.
