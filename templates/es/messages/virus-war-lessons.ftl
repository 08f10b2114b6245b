plays = { $player } juega { $cells }.
walls =
    { $count ->
        [one] Así convierte { $cells } en muro.
       *[other] Así convierte { $cells } en muros.
    }
joins = Vuelve a unir { $cells } con la base.
cuts = Separa { $cells } de la base enemiga.
