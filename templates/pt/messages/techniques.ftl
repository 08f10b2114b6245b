when-stuck = Se não conseguir avançar, procure { $pattern } ({ $technique }); isso ajuda { FORM($cell, "em") }.
hidden-single = único oculto
naked-single = único candidato
locked-candidates = candidatos bloqueados
    .look-for =
        { $symbol ->
            [letter] uma letra que uma linha, coluna ou caixa só admite onde cruza outra
            [shape] uma forma que uma linha, coluna ou caixa só admite onde cruza outra
            [picture] uma figura que uma linha, coluna ou caixa só admite onde cruza outra
           *[digit] um número que uma linha, coluna ou caixa só admite onde cruza outra
        }
common-neighbour = vizinha comum
    .look-for = uma casa que todos os lugares restantes de um número descartariam
neighbouring-pair = par vizinho
    .look-for = duas casas que devem ser diferentes e só admitem os mesmos dois números
naked-pair = par exposto
    .look-for =
        { $symbol ->
            [letter] duas casas que devem dividir entre si as mesmas duas letras
            [shape] duas casas que devem dividir entre si as mesmas duas formas
            [picture] duas casas que devem dividir entre si as mesmas duas figuras
           *[digit] duas casas que devem dividir entre si os mesmos dois números
        }
naked-triple = trio exposto
    .look-for =
        { $symbol ->
            [letter] três casas que devem dividir entre si as mesmas três letras
            [shape] três casas que devem dividir entre si as mesmas três formas
            [picture] três casas que devem dividir entre si as mesmas três figuras
           *[digit] três casas que devem dividir entre si os mesmos três números
        }
hidden-pair = par oculto
    .look-for =
        { $symbol ->
            [letter] duas letras que só cabem nas mesmas duas casas
            [shape] duas formas que só cabem nas mesmas duas casas
            [picture] duas figuras que só cabem nas mesmas duas casas
           *[digit] dois números que só cabem nas mesmas duas casas
        }
hidden-triple = trio oculto
    .look-for =
        { $symbol ->
            [letter] três letras que só cabem nas mesmas três casas
            [shape] três formas que só cabem nas mesmas três casas
            [picture] três figuras que só cabem nas mesmas três casas
           *[digit] três números que só cabem nas mesmas três casas
        }
x-wing = x-wing
    .look-for =
        { $symbol ->
            [letter] uma letra cujos lugares em duas filas formam um retângulo
            [shape] uma forma cujos lugares em duas filas formam um retângulo
            [picture] uma figura cujos lugares em duas filas formam um retângulo
           *[digit] um número cujos lugares em duas filas formam um retângulo
        }
swordfish = swordfish
    .look-for =
        { $symbol ->
            [letter] uma letra cujos lugares em três filas ficam em outras três que as cruzam
            [shape] uma forma cujos lugares em três filas ficam em outras três que as cruzam
            [picture] uma figura cujos lugares em três filas ficam em outras três que as cruzam
           *[digit] um número cujos lugares em três filas ficam em outras três que as cruzam
        }
xy-wing = xy-wing
    .look-for =
        { $symbol ->
            [letter] uma casa com duas opções, cada uma das quais força a mesma letra por perto
            [shape] uma casa com duas opções, cada uma das quais força a mesma forma por perto
            [picture] uma casa com duas opções, cada uma das quais força a mesma figura por perto
           *[digit] uma casa com duas opções, cada uma das quais força o mesmo número por perto
        }
xyz-wing = xyz-wing
    .look-for =
        { $symbol ->
            [letter] uma casa com três opções, cada uma das quais descarta a mesma letra por perto
            [shape] uma casa com três opções, cada uma das quais descarta a mesma forma por perto
            [picture] uma casa com três opções, cada uma das quais descarta a mesma figura por perto
           *[digit] uma casa com três opções, cada uma das quais descarta o mesmo número por perto
        }
one-digit-chain =
    { $symbol ->
        [letter] cadeia de uma letra
        [shape] cadeia de uma forma
        [picture] cadeia de uma figura
       *[digit] cadeia de um número
    }
    .look-for =
        { $symbol ->
            [letter] uma série de escolhas entre dois lugares para a mesma letra
            [shape] uma série de escolhas entre dois lugares para a mesma forma
            [picture] uma série de escolhas entre dois lugares para a mesma figura
           *[digit] uma série de escolhas entre dois lugares para o mesmo número
        }
short-chain = cadeia curta
    .look-for = uma série curta de escolhas entre duas opções
chain = cadeia
    .look-for = uma série de escolhas entre duas opções
long-chain = cadeia longa
    .look-for = uma série longa de escolhas entre duas opções
one-cell-left-over = sobra uma casa
    .look-for = linhas, colunas ou uma caixa cobertas por gaiolas inteiras, menos uma casa
cells-left-over = sobram casas
    .look-for = linhas, colunas ou uma caixa cobertas por gaiolas inteiras, menos algumas casas
cage-combinations = combinações da gaiola
cage-pair = par na gaiola
cage-arrangements = arranjos da gaiola
    .look-for = uma gaiola grande em que as suas anotações se encaixam de poucas maneiras
cage-claim = número obrigatório da gaiola
    .look-for = um número de que uma gaiola precisa e que por isso ela tira das casas da mesma fila
sign = sinal
edge-clue = pista da borda
last-towers = últimas torres
line-of-sight = linha de visão
    .look-for = uma pista que, com as torres já postas, só se cumpre de poucas maneiras
line-arrangements = arranjos da fila
    .look-for = uma pista que, com as suas anotações, só se cumpre de poucas maneiras
fitting-combinations = combinações que cabem
    .look-for = uma soma cujas combinações as suas anotações reduzem
cage-triple = trio na gaiola
    .look-for = uma gaiola cujas três últimas casas se encaixam de poucas maneiras
run-combinations = combinações do trecho
run-pair = par no trecho
run-triple = trio no trecho
    .look-for = um trecho cujas três últimas casas se encaixam de poucas maneiras
run-arrangements = arranjos do trecho
    .look-for = um trecho longo em que as suas anotações se encaixam de poucas maneiras
