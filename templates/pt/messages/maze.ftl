hint =
    Na metade do percurso, o caminho passa perto { $part ->
        [top-left] do canto de cima, à esquerda
        [top] da borda de cima
        [top-right] do canto de cima, à direita
        [left] da borda esquerda
        [right] da borda direita
        [bottom-left] do canto de baixo, à esquerda
        [bottom] da borda de baixo
        [bottom-right] do canto de baixo, à direita
       *[middle] do centro
    }.
dead-end =
    Na casa { $number } do caminho, deixe de lado um beco sem saída de { $count } { $count ->
        [one] casa
       *[other] casas
    }.
length = O caminho tem { $count } casas.
