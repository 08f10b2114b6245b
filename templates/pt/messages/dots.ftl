score =
    Preto capturou { $black } { $black ->
        [1] ponto
       *[other] pontos
    }, e Branco, { $white }.
score-after =
    Depois de { NUMBER($moves, useGrouping: 1) } { $moves ->
        [1] jogada
       *[other] jogadas
    }, Preto capturou { $black } { $black ->
        [1] ponto
       *[other] pontos
    }, e Branco, { $white }.
task =
    Preto captura em { $moves ->
        [1] uma jogada
        [2] duas jogadas
       *[3] três jogadas
    }.
task-save =
    Salve { $count ->
        [one] o ponto emoldurado
       *[other] os pontos emoldurados
    } ({ $moves } { $moves ->
        [one] jogada
       *[other] jogadas
    }).
hint = Ataque o ponto branco de { $point }.
hint-reply = A própria resposta de Branco será capturada.
hint-save = Procure a jogada com que Branco atacaria.
hint-not = Um ponto em { $point } não basta.
tries = Branco tenta { $point }.
passes = Branco não pode impedir.
takes =
    Branco joga { $point } e captura { $count } { $count ->
        [one] ponto
       *[other] pontos
    }.
captures =
    Preto joga { $point } e captura { $count } { $count ->
        [one] ponto
       *[other] pontos
    }.
threatens = Preto joga { $point } e ameaça fechar uma cadeia em { $threats }.
quiet = Preto joga { $point }, uma jogada discreta que deixa Branco sem poder defender tudo.
saves = Preto joga { $point } e anula a ameaça de { $threat }.
saves-first = Preto joga { $point }, onde Branco ameaçava jogar.
saves-by-capture = Preto joga { $point }, captura { $count } e assim anula a ameaça de { $threat }.
no-attack = Branco já não tem ataque rápido.
attacks = Branco ataca em { $point }.
holds = Preto responde { $point } e continua livre.
idea-threat = Preto joga { $point } e ameaça { $plans }. { $result }
idea-quiet = Preto faz a jogada discreta { $point }, que prepara { $plans }. { $result }
result =
    A sequência mostrada ganha { $count } { $count ->
        [one] ponto
       *[other] pontos
    }.
result-sacrifice =
    Preto entrega { $lost } { $lost ->
        [one] ponto
       *[other] pontos
    } e captura { $count }.
if-captures = Se Branco tentar { $tries }, { $point } captura { $count }.
if-threatens = Se Branco tentar { $tries }, vem { $point }, e depois { $threats } captura.
best-defence = A melhor defesa de Branco é fazer a jogada { $number } em { $point }, e perde { $loss }.
best-gives-up = O melhor para Branco é fazer a jogada { $number } em outro lugar e perder só { $loss }.
loss =
    { $count } { $count ->
        [one] ponto
       *[other] pontos
    }{ $lost ->
        [0] {""}
       *[other] {" "}em troca de { $lost }
    }
other-attacks = Depois disso, Preto responde { $pairs }.
pair = a { $attack } com { $answer }
not-closed = Não serve { $point }, que deixa uma brecha em { $gap }.
not-blocked = Não serve { $point }: Branco bloqueia em { $reply }, e as jogadas de Preto acabam.
not-captured =
    Não serve { $point }: Branco joga { $reply } e captura { $count } { $count ->
        [one] ponto
       *[other] pontos
    }.
not-in-time = Não serve { $point }: Branco defende em { $reply }, e as jogadas de Preto acabam.
not-saved = Não serve { $point }: depois de { $line }, Branco captura em { $last }.
not-saved-at-all = Não serve { $point }: Branco captura em { $last }.
black = Preto { $point }
white = Branco { $point }
unlike-chains = Lá se escolhe uma cadeia; aqui todas se fecham.
unlike-houses = Lá uma cadeia vazia não prende nada; aqui é uma casa.
unlike-passing = Lá ninguém passa; aqui Branco pode passar.
unlike-recapture = Lá um ponto capturado pode ser libertado; aqui continua perdido.
unlike-grounding = Lá é permitido ancorar; aqui não.
unlike-knight = Lá um salto de cavalo é uma ligação; aqui não.
unlike-torus = Lá as bordas estão unidas; aqui não.
