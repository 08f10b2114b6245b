step = { $lead }, { $outcomes }.
no-fit = { $lead }, nada cabe { FORM($cells, "em") }
no-signs = Faltam os sinais: cada gaiola pode ser de somar, subtrair, multiplicar ou dividir.
sum = para a soma ser { $target }
difference = para a diferença ser { $target }
product = para o produto ser { $target }
quotient = para um número ser { $target } vezes o outro
any-sign = para obter { $target } com qualquer sinal
one-cell = por ser uma gaiola de uma casa
across = para somar { $target } na horizontal
down = para somar { $target } na vertical
less-than = como { $first } é menor que { $second }
left-over = como o total { FORM($zone, "de") } é { $total } e as suas gaiolas deixam { $rest } para { $cells }
towers =
    para ver { $count } { $count ->
        [one] torre
       *[other] torres
    } { $side ->
        [top] a partir do alto, na coluna { $number }
        [bottom] a partir de baixo, na coluna { $number }
        [left] a partir da esquerda, na linha { $number }
       *[right] a partir da direita, na linha { $number }
    }
must-be =
    { $cells } { $count ->
        [one] deve
       *[other] devem
    } ser { $digits }
can-only-be =
    { $cells } só { $count ->
        [one] pode
       *[other] podem
    } ser { $digits }
cannot-be =
    { $cells } não { $count ->
        [one] pode
       *[other] podem
    } ser { $digits }
outcomes = { $before }; { $next }
claim =
    a gaiola { FORM($cage, "de") } precisa de { $digits } { FORM($house, "em") }, então o resto { FORM($house, "de") } não pode ter { $count ->
        [one] esse número
       *[other] esses números
    }.
