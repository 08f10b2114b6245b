total = Total
the-total = el total
falling = la diagonal que baja desde la izquierda
rising = la diagonal que baja desde la derecha
add = Suma { $line } para saber el total: { $known } = { $total }.
    .hint = Suma { $line } para saber el total.
fill = En { $line }, { $known } = { $sum }. En el hueco va { $total } − { $sum } = { $answer }.
    .hint = Empieza por { $line }, que tiene un solo hueco.
compare = Un hueco está a la vez en { $line } y en { $other }. Sin él, cada una suma { $sum }, así que { $cell } es { $answer }.
    .hint = Un hueco está a la vez en { $line } y en { $other }. Tápalo: lo que queda de cada línea debe sumar lo mismo.
