plays = { $player } joga { $cells }.
walls =
    { $count ->
        [one] Assim transforma { $cells } em muro.
       *[other] Assim transforma { $cells } em muros.
    }
joins = Volta a ligar { $cells } à base.
cuts = Separa { $cells } da base inimiga.
