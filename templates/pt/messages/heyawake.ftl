count =
    a sala { FORM($cell, "de") } { $count ->
        [0] não tem casas pintadas
        [one] tem exatamente uma casa pintada
       *[other] tem exatamente { $count } casas pintadas
    }
packed = na sala { FORM($cell, "de") } devem caber { $count } casas pintadas que não se toquem
cases = todas as maneiras de completar a sala { FORM($cell, "de") } que resistem a um teste coincidem
line = uma linha branca { FORM($first, "de") } até { $second } cruzaria dois muros
count-the-room = contar a sala
every-other-cell = casa sim, casa não
three-rooms = nunca dois muros
tight-room = sala apertada
case-by-case = caso a caso
