line =
    { $line } de la cuadrícula { $place ->
        [top-left] superior izquierda
        [top-right] superior derecha
        [bottom-left] inferior izquierda
        [bottom-right] inferior derecha
       *[middle] central
    }
box = la caja de { FORM($short, "at") }
