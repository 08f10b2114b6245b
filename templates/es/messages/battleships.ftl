line =
    { $line } { $count ->
        [0] no tiene casillas de barco
        [one] tiene exactamente una casilla de barco
       *[other] tiene exactamente { $count } casillas de barco
    }
    .if-yes = { $line } necesita todas las casillas que quedan para llegar a { $count }
    .if-no =
        { $line } { $count ->
            [0] no tiene casillas de barco
            [one] ya tiene su única casilla de barco
           *[other] ya tiene sus { $count } casillas de barco
        }
piece = la forma de la pieza de { FORM($cell, "at") } indica por dónde sigue su barco
apart = los barcos nunca se tocan, ni por las esquinas
must-fit = { $cell } es agua, salvo que quepa ahí uno de los barcos que faltan
    .if-yes = la pieza de { FORM($cell, "at") } solo encaja de una manera en los barcos que faltan
    .if-no = ninguno de los barcos que faltan puede ocupar { $cell }
fleet-has =
    la flota tiene { $count ->
        [one] un barco
       *[other] { $count } barcos
    } de longitud { $length }
    .if-yes =
        queda el sitio justo para { $count ->
            [one] el barco
           *[other] los { $count } barcos
        } de longitud { $length }
fill = sombrear { $places }
water = marcar agua en { $places }
moor = poner { $places }
berth =
    { $count ->
        [one] un barco de una casilla en { $first }
       *[other] un barco de { $first } a { $second }
    }
count-the-line = contar la línea
shape-of-a-piece = forma de la pieza
no-touching = sin tocarse
what-fits-here = qué cabe aquí
room-for-a-ship = sitio para un barco
