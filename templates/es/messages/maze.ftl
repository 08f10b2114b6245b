hint =
    A mitad del recorrido, el camino pasa cerca { $part ->
        [top-left] de la esquina de arriba a la izquierda
        [top] del borde de arriba
        [top-right] de la esquina de arriba a la derecha
        [left] del borde izquierdo
        [right] del borde derecho
        [bottom-left] de la esquina de abajo a la izquierda
        [bottom] del borde de abajo
        [bottom-right] de la esquina de abajo a la derecha
       *[middle] del centro
    }.
dead-end =
    En la casilla { $number } del camino, deja a un lado un callejón sin salida de { $count } { $count ->
        [one] casilla
       *[other] casillas
    }.
length = El camino mide { $count } casillas.
