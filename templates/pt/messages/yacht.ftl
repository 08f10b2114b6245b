face =
    { $face ->
        [1] Uns
        [2] Dois
        [3] Três
        [4] Quatros
        [5] Cincos
       *[6] Seis
    }
full-house = Full house
four-of-a-kind = Quadra
little-straight = Sequência baixa
big-straight = Sequência alta
choice = Livre
yacht = Yacht
add-face = some os { $face }
add-all = some tudo
add-four = 4 dados
