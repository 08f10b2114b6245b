count =
    la sala de { FORM($cell, "at") } { $count ->
        [0] no tiene casillas sombreadas
        [one] tiene exactamente una casilla sombreada
       *[other] tiene exactamente { $count } casillas sombreadas
    }
packed = en la sala de { FORM($cell, "at") } deben caber { $count } casillas sombreadas que no se toquen
cases = todas las maneras de completar la sala de { FORM($cell, "at") } que resisten una prueba coinciden
line = una línea blanca de { $first } a { $second } cruzaría dos muros
count-the-room = contar la sala
every-other-cell = una sí y otra no
three-rooms = nunca dos muros
tight-room = sala apretada
case-by-case = caso por caso
