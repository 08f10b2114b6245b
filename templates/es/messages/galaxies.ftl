reach = { $cell } necesita un punto que alcance tanto esa casilla como la opuesta
one-each = cada casilla está en una sola galaxia
joined = cada galaxia es de una sola pieza
give = dar { $places }
deny = renunciar a dar { $places }
claim =
    { $first } y su gemela { $second } al punto { $count ->
        [1] de { $one }
       *[other] que está entre { $one } y { $other }
    }
only-one-dot = un solo punto
long-reach = largo alcance
cut-off = aislada de su punto
only-way-home = único camino a casa
