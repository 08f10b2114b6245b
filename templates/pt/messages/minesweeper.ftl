caption =
    { $count ->
        [1] Há uma mina.
       *[other] Há { $count } minas.
    }
no-mine = uma casa com número não tem mina
round =
    o { $count } { FORM($cell, "de") } { $count ->
        [0] não tem minas
        [one] tem exatamente uma mina
       *[other] tem exatamente { $count } minas
    } em volta
    .if-yes = o { $count } { FORM($cell, "de") } só tem as casas exatas para as suas minas
    .if-no =
        o { $count } { FORM($cell, "de") } { $count ->
            [0] não tem minas em volta
            [one] já tem a sua mina
           *[other] já tem todas as suas minas
        }
total = o total de minas deve ser { $count }
    .if-yes = só restam as casas exatas para as minas que faltam
    .if-no = todas as minas já foram encontradas
overlap = os números { FORM($first, "de") } e { FORM($second, "de") } só diferem pelas casas que não têm em comum
mark = pôr uma mina { FORM($places, "em") }
cross = riscar { $places }
count-round = contar em volta
count-them-all = contar todas
two-numbers = comparar dois números
