task =
    X ganha em { $turns ->
        [1] um turno
       *[2] dois turnos
    } de { $actions } { $actions ->
        [one] ação
       *[other] ações
    }.
hint = Uma das casas é { $cell }.
plays = X joga { $cells }.
best-defence = A melhor defesa de O é { $defence }; então X joga { $cells }.
if-then = Contra { $defence }, X joga { $cells }.
same-finishes =
    { $count ->
        [one] O mesmo final vence todas as outras respostas.
       *[other] Qualquer outra resposta perde para um destes finais.
    }
others-lose = As outras respostas também perdem.
tempting =
    É tentador jogar { $cells }, mas então O { $turns ->
        [1] ainda pode jogar { $defence }
       *[2] joga { $defence }, e X não consegue terminar em mais um turno
    }.
few-left = O jogador O só pode jogar { $cells }.
none-left = O jogador O já não tem onde jogar.
wins =
    Um turno exige { $actions } { $actions ->
        [one] ação
       *[other] ações
    }, então X ganha.
other-budget =
    Na página do jogo, um turno tem { $actions } { $actions ->
        [one] ação
       *[other] ações
    }; aqui cada problema diz quantas.
other-neighbours =
    Na página do jogo, as casas se tocam { $neighbours ->
        [4] só pelos lados
       *[8] também pelos cantos
    }; aqui não é assim.
other-supply =
    Na página do jogo, um ataque deve estar ligado { $supply ->
        [base] à sua base
       *[any-mark] a qualquer marca sua
    }; aqui a regra é outra.
