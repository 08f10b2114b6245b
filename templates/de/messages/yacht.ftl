face =
    { $face ->
        [1] Einser
        [2] Zweier
        [3] Dreier
        [4] Vierer
        [5] Fünfer
       *[6] Sechser
    }
full-house = Full House
four-of-a-kind = Viererpasch
little-straight = Kleine Straße
big-straight = Große Straße
choice = Chance
yacht = Yacht
add-face = alle { $face }er
add-all = alle Augen
add-four = vier Würfel
