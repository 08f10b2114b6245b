face =
    { $face ->
        [1] Unos
        [2] Doses
        [3] Treses
        [4] Cuatros
        [5] Cincos
       *[6] Seises
    }
full-house = Full
four-of-a-kind = Póquer
little-straight = Escalera menor
big-straight = Escalera mayor
choice = Libre
yacht = Yacht
add-face = suma los { $face }
add-all = suma todo
add-four = 4 dados
