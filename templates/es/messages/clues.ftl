step = { $lead }, { $outcomes }.
no-fit = { $lead }, no cabe nada en { $cells }
no-signs = Faltan los signos: cada jaula puede ser de sumar, restar, multiplicar o dividir.
sum = para que la suma sea { $target }
difference = para que la diferencia sea { $target }
product = para que el producto sea { $target }
quotient = para que una cifra sea { $target } veces la otra
any-sign = para obtener { $target } con cualquier signo
one-cell = por ser una jaula de una casilla
across = para sumar { $target } en horizontal
down = para sumar { $target } en vertical
less-than = como { $first } es menor que { $second }
left-over = como el total de { $zone } es { $total } y sus jaulas dejan { $rest } para { $cells }
towers =
    para ver { $count } { $count ->
        [one] torre
       *[other] torres
    } { $side ->
        [top] desde arriba en la columna { $number }
        [bottom] desde abajo en la columna { $number }
        [left] desde la izquierda en la fila { $number }
       *[right] desde la derecha en la fila { $number }
    }
must-be =
    { $cells } { $count ->
        [one] debe
       *[other] deben
    } ser { $digits }
can-only-be =
    { $cells } solo { $count ->
        [one] puede
       *[other] pueden
    } ser { $digits }
cannot-be =
    { $cells } no { $count ->
        [one] puede
       *[other] pueden
    } ser { $digits }
outcomes = { $before }; { $next }
claim =
    la jaula de { FORM($cage, "at") } necesita { $digits } en { $house }, así que el resto de { $house } no puede llevar { $count ->
        [one] esa cifra
       *[other] esas cifras
    }.
