plays = { $player } gioca { $cells }.
walls =
    { $count ->
        [one] Così trasforma { $cells } in un muro.
       *[other] Così trasforma { $cells } in muri.
    }
joins = Ricollega { $cells } alla base.
cuts = Separa { $cells } dalla base nemica.
