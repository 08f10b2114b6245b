walls = en los muros no hay luces
in-sight = dos luces entre { $first } y { $second } se iluminarían entre sí
must-be-lit = { $cell } debe quedar iluminada
number =
    el { $count } de { FORM($cell, "at") } { $count ->
        [0] no tiene ninguna luz
        [one] tiene exactamente una luz
       *[other] tiene exactamente { $count } luces
    } al lado
corner = el { $count } de { FORM($cell, "at") } no puede perder las dos casillas que hay junto a una de sus esquinas
put = poner una luz en { $places }
rule-out = descartar { $places }
count-the-bulbs = contar las luces
only-one-light = una sola luz
corner-of-a-number = esquina de un número
crowding = falta de sitio
