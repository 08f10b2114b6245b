needs-room =
    { $count ->
        [0] el ? de { FORM($cell, "at") } necesita un rectángulo
        [1] el 1 de { FORM($cell, "at") } solo necesita su propia casilla
       *[other] el { $count } de { FORM($cell, "at") } necesita sitio para { $count } casillas
    }
must-reach = algún rectángulo debe llegar a { $cell }
no-overlap = los rectángulos nunca se superponen
draw = trazar { $places }
rectangle = el rectángulo de { $first } a { $second }
only-one-fit = solo cabe uno
only-one-reaches = solo llega uno
blocking = bloqueo
