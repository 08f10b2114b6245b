task =
    X gana en { $turns ->
        [1] un turno
       *[2] dos turnos
    } de { $actions } { $actions ->
        [one] acción
       *[other] acciones
    }.
hint = Una de las casillas es { $cell }.
plays = X juega { $cells }.
best-defence = La mejor defensa de O es { $defence }; entonces X juega { $cells }.
if-then = Contra { $defence }, X juega { $cells }.
same-finishes =
    { $count ->
        [one] El mismo remate vence a todas las demás respuestas.
       *[other] Cualquier otra respuesta pierde ante uno de estos remates.
    }
others-lose = Las demás respuestas también pierden.
tempting =
    Es tentador jugar { $cells }, pero entonces O { $turns ->
        [1] aún puede jugar { $defence }
       *[2] juega { $defence }, y X no puede rematar en un turno más
    }.
few-left = A O solo le queda por jugar { $cells }.
none-left = A O no le queda ninguna casilla que jugar.
wins =
    Un turno exige { $actions } { $actions ->
        [one] acción
       *[other] acciones
    }, así que gana X.
other-budget =
    En la página del juego, un turno tiene { $actions } { $actions ->
        [one] acción
       *[other] acciones
    }; aquí cada problema dice cuántas.
other-neighbours =
    En la página del juego, las casillas se tocan { $neighbours ->
        [4] solo por los lados
       *[8] también por las esquinas
    }; aquí no es así.
other-supply =
    En la página del juego, un ataque debe estar unido a { $supply ->
        [base] tu base
       *[any-mark] cualquier marca tuya
    }; aquí la regla es otra.
