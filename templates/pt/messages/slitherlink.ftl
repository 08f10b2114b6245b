sides =
    o { $count } { FORM($cell, "de") } { $count ->
        [0] não tem traços
        [1] tem exatamente um traço
        [2] tem exatamente dois traços
        [3] tem exatamente três traços
       *[4] tem quatro traços
    }
cornered-3 = em um canto sem saída, o 3 { FORM($cell, "de") } tem os dois lados
cornered-1 = em um canto sem saída, o 1 { FORM($cell, "de") } não tem nenhum dos dois lados
meets-3 = um traço que chega a um canto do 3 { FORM($cell, "de") } segue por ele e ocupa os dois lados opostos
meets-1 = um traço que deve seguir por um canto do 1 { FORM($cell, "de") } deixa vazios os lados opostos
past = os traços do { $count } { FORM($cell, "de") } devem continuar a partir dos seus cantos
threes = os 3 { FORM($first, "de") } e { FORM($second, "de") } precisam dos lados de fora
dot =
    o ponto { $corner ->
        [top-left] superior esquerdo
        [top-right] superior direito
        [bottom-left] inferior esquerdo
       *[bottom-right] inferior direito
    } { FORM($short, "de") }
    .form-em =
        no ponto { $corner ->
            [top-left] superior esquerdo
            [top-right] superior direito
            [bottom-left] inferior esquerdo
           *[bottom-right] inferior direito
        } { FORM($short, "de") }
    .form-de =
        do ponto { $corner ->
            [top-left] superior esquerdo
            [top-right] superior direito
            [bottom-left] inferior esquerdo
           *[bottom-right] inferior direito
        } { FORM($short, "de") }
draw = fazer um traço { $places }
cross = pôr um X { $places }
above = acima { FORM($short, "de") }
below = abaixo { FORM($short, "de") }
left-of = à esquerda { FORM($short, "de") }
right-of = à direita { FORM($short, "de") }
the-side = o lado { $side }
count-the-sides = contar os lados
clue-in-a-corner = número no canto
around-a-clue = em volta de um número
two-threes = dois 3 juntos
line-meets-a-clue = traço que chega a um número
