count =
    la flecha de { FORM($cell, "at") } { $count ->
        [0] no señala ninguna casilla sombreada
        [one] señala exactamente una casilla sombreada
       *[other] señala exactamente { $count } casillas sombreadas
    }
packed = ante la flecha de { FORM($cell, "at") } deben caber { $count } casillas sombreadas que no se toquen
clue = la pista de { FORM($cell, "at") } no va sombreada ni está en el circuito
not-both = { $cell } no puede ir sombreada y estar a la vez en el circuito
one-or-other = { $cell } o va sombreada o tiene una línea de entrada y otra de salida
dead-end = una casilla sombreada junto a { $cell } la dejaría sin salida
draw = trazar una línea { $places }
cross = poner una cruz { $places }
edge = entre { $first } y { $second }
way = el paso de { $first } a { $second }
count-along-the-arrow = contar tras la flecha
loop-or-shade = circuito o sombra
no-dead-end = sin callejones
every-other-cell = una sí y otra no
one-step-ahead = un paso por delante
