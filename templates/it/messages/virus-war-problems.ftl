task =
    X vince in { $turns ->
        [1] un turno
       *[2] due turni
    } da { $actions } { $actions ->
        [one] azione
       *[other] azioni
    }.
hint = Una delle caselle è { $cell }.
plays = X gioca { $cells }.
best-defence = La difesa migliore di O è { $defence }; allora X gioca { $cells }.
if-then = Contro { $defence }, X gioca { $cells }.
same-finishes =
    { $count ->
        [one] Lo stesso finale batte ogni altra risposta.
       *[other] Ogni altra risposta perde contro uno di questi finali.
    }
others-lose = Anche le altre risposte perdono.
tempting =
    Viene voglia di giocare { $cells }, ma allora O { $turns ->
        [1] può ancora giocare { $defence }
       *[2] gioca { $defence }, e X non riesce a chiudere in un altro turno
    }.
few-left = O può giocare solo { $cells }.
none-left = O non ha più caselle da giocare.
wins =
    Un turno richiede { $actions } { $actions ->
        [one] azione
       *[other] azioni
    }, quindi X vince.
other-budget =
    Nella pagina del gioco un turno ha { $actions } { $actions ->
        [one] azione
       *[other] azioni
    }; qui ogni problema dice quante.
other-neighbours =
    Nella pagina del gioco le caselle si toccano { $neighbours ->
        [4] solo per un lato
       *[8] anche per un angolo
    }; qui non è così.
other-supply =
    Nella pagina del gioco un attacco deve essere collegato { $supply ->
        [base] alla tua base
       *[any-mark] a un tuo segno qualsiasi
    }; qui la regola è un’altra.
