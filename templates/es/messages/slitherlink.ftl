sides =
    el { $count } de { FORM($cell, "at") } { $count ->
        [0] no tiene líneas
        [1] tiene exactamente una línea
        [2] tiene exactamente dos líneas
        [3] tiene exactamente tres líneas
       *[4] tiene cuatro líneas
    }
cornered-3 = en una esquina sin salida, el 3 de { FORM($cell, "at") } lleva los dos lados
cornered-1 = en una esquina sin salida, el 1 de { FORM($cell, "at") } no lleva ninguno de los dos lados
meets-3 = una línea que llega a una esquina del 3 de { FORM($cell, "at") } sigue por él y ocupa los dos lados opuestos
meets-1 = una línea que debe seguir por una esquina del 1 de { FORM($cell, "at") } deja vacíos los lados opuestos
past = las líneas del { $count } de { FORM($cell, "at") } deben continuar desde sus esquinas
threes = los treses de { $first } y { $second } necesitan sus lados exteriores
dot =
    el punto { $corner ->
        [top-left] superior izquierdo
        [top-right] superior derecho
        [bottom-left] inferior izquierdo
       *[bottom-right] inferior derecho
    } de { FORM($short, "at") }
draw = trazar una línea { $places }
cross = poner una cruz { $places }
above = encima de { FORM($short, "at") }
below = debajo de { FORM($short, "at") }
left-of = a la izquierda de { FORM($short, "at") }
right-of = a la derecha de { FORM($short, "at") }
the-side = el lado que está { $side }
count-the-sides = contar los lados
clue-in-a-corner = número en la esquina
around-a-clue = alrededor de un número
two-threes = dos treses
line-meets-a-clue = línea que llega a un número
