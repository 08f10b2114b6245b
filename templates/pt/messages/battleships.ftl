line =
    { $line } { $count ->
        [0] não tem casas de navio
        [one] tem exatamente uma casa de navio
       *[other] tem exatamente { $count } casas de navio
    }
    .if-yes = { $line } precisa de todas as casas que restam para chegar a { $count }
    .if-no =
        { $line } { $count ->
            [0] não tem casas de navio
            [one] já tem a sua única casa de navio
           *[other] já tem as suas { $count } casas de navio
        }
piece = a forma da peça { FORM($cell, "de") } mostra por onde o navio continua
apart = os navios nunca se tocam, nem pelos cantos
must-fit = { $cell } é água, a não ser que ali caiba um dos navios que faltam
    .if-yes = a peça { FORM($cell, "de") } só se encaixa de uma maneira nos navios que faltam
    .if-no = nenhum dos navios que faltam pode ocupar { $cell }
fleet-has =
    a frota tem { $count ->
        [1] um navio
       *[other] { $count } navios
    } de comprimento { $length }
    .if-yes =
        resta apenas o espaço exato para { $count ->
            [one] o navio
           *[other] os { $count } navios
        } de comprimento { $length }
fill = pintar { $places }
water = marcar { $places } como água
moor = pôr { $places }
berth =
    { $count ->
        [one] um navio de uma casa { FORM($first, "em") }
       *[other] um navio { FORM($first, "de") } até { $second }
    }
count-the-line = contar a linha
shape-of-a-piece = forma da peça
no-touching = sem se tocar
what-fits-here = o que cabe aqui
room-for-a-ship = espaço para um navio
