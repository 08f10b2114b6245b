lacks =
    { $count ->
        [0] { $line } ha già il suo totale
       *[other] { $line } ha bisogno solo di { $count } in più
    }
short =
    { $line } non arriva a { $count } { $spare ->
        [0] senza tutte le caselle rimaste
       *[other] se perde una casella che vale più di { $spare }
    }
ways = { $line } deve fare esattamente { $count }
shade = annerire { $places }
cross = scartare { $places }
too-much = troppo grande
cannot-do-without = indispensabile
every-way = tutte le somme possibili
