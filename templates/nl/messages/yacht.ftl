face =
    { $face ->
        [1] Enen
        [2] Tweeën
        [3] Drieën
        [4] Vieren
        [5] Vijven
       *[6] Zessen
    }
full-house = Full house
four-of-a-kind = Carré
little-straight = Kleine straat
big-straight = Grote straat
choice = Kans
yacht = Yacht
add-face = tel elke { $face }
add-all = tel alles
add-four = tel er vier
