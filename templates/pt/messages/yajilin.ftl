count =
    a seta { FORM($cell, "de") } { $count ->
        [0] não aponta para nenhuma casa pintada
        [one] aponta para exatamente uma casa pintada
       *[other] aponta para exatamente { $count } casas pintadas
    }
packed = diante da seta { FORM($cell, "de") } devem caber { $count } casas pintadas que não se toquem
clue = a pista { FORM($cell, "de") } não é pintada nem fica no circuito
not-both = { $cell } não pode ser pintada e também ficar no circuito
one-or-other = { $cell } ou é pintada, ou tem um traço de entrada e outro de saída
dead-end = pintar uma vizinha deixaria { $cell } sem saída
draw = fazer um traço { $places }
cross = pôr um X { $places }
edge = entre { $first } e { $second }
way = a passagem { FORM($first, "de") } até { $second }
count-along-the-arrow = contar ao longo da seta
loop-or-shade = circuito ou tinta
no-dead-end = sem becos
every-other-cell = casa sim, casa não
one-step-ahead = um passo à frente
