lacks =
    { $count ->
        [0] { $line } ya tiene su total
       *[other] { $line } solo necesita { $count } más
    }
short =
    { $line } no llega a { $count } { $spare ->
        [0] sin todas las casillas que quedan
       *[other] si pierde una casilla que valga más de { $spare }
    }
ways = { $line } debe sumar exactamente { $count }
shade = sombrear { $places }
cross = tachar { $places }
too-much = se pasa
cannot-do-without = imprescindible
every-way = todas las sumas posibles
