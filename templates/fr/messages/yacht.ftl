face =
    { $face ->
        [1] As
        [2] Deux
        [3] Trois
        [4] Quatre
        [5] Cinq
       *[6] Six
    }
full-house = Full
four-of-a-kind = Carré
little-straight = Petite suite
big-straight = Grande suite
choice = Chance
yacht = Yacht
add-face = total des { $face }
add-all = tous les dés
add-four = quatre dés
