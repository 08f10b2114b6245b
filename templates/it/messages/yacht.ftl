face =
    { $face ->
        [1] Uno
        [2] Due
        [3] Tre
        [4] Quattro
        [5] Cinque
       *[6] Sei
    }
full-house = Full
four-of-a-kind = Poker
little-straight = Scala piccola
big-straight = Scala grande
choice = Libero
yacht = Yacht
add-face =
    somma { $face ->
        [1] gli
       *[other] i
    } { $face }
add-all = tutti i dadi
add-four = 4 dadi
