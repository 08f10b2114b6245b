face =
    { $face ->
        [1] Jedynki
        [2] Dwójki
        [3] Trójki
        [4] Czwórki
        [5] Piątki
       *[6] Szóstki
    }
full-house = Ful
four-of-a-kind = Kareta
little-straight = Mały strit
big-straight = Duży strit
choice = Szansa
yacht = Jacht
add-face = wszystkie { $face }
add-all = suma oczek
add-four = 4 kości
