score =
    Negro ha capturado { $black } { $black ->
        [one] punto
       *[other] puntos
    }, y Blanco, { $white }.
score-after =
    Tras { NUMBER($moves, useGrouping: 1) } { $moves ->
        [one] jugada
       *[other] jugadas
    }, Negro ha capturado { $black } { $black ->
        [one] punto
       *[other] puntos
    }, y Blanco, { $white }.
task =
    Negro captura en { $moves ->
        [1] una jugada
        [2] dos jugadas
       *[3] tres jugadas
    }.
task-save =
    Salva { $count ->
        [one] el punto enmarcado
       *[other] los puntos enmarcados
    } ({ $moves } { $moves ->
        [one] jugada
       *[other] jugadas
    }).
hint = Ataca el punto blanco de { $point }.
hint-reply = Capturarás el mismo punto con que responda Blanco.
hint-save = Busca la jugada con la que atacaría Blanco.
hint-not = No basta con un punto en { $point }.
tries = Blanco prueba { $point }.
passes = Blanco no puede evitarlo.
takes =
    Blanco juega { $point } y captura { $count } { $count ->
        [one] punto
       *[other] puntos
    }.
captures =
    Negro juega { $point } y captura { $count } { $count ->
        [one] punto
       *[other] puntos
    }.
threatens = Negro juega { $point } y amenaza con cerrar una cadena en { $threats }.
quiet = Negro juega { $point }, una jugada tranquila que deja a Blanco demasiado que defender.
saves = Negro juega { $point } y para la amenaza de { $threat }.
saves-first = Negro juega { $point }, justo donde amenazaba jugar Blanco.
saves-by-capture = Negro juega { $point }, captura { $count } y para así la amenaza de { $threat }.
no-attack = A Blanco no le queda ningún ataque rápido.
attacks = Blanco ataca en { $point }.
holds = Negro responde { $point } y sigue libre.
idea-threat = Negro juega { $point } y amenaza { $plans }. { $result }
idea-quiet = Negro hace la jugada tranquila { $point }, que prepara { $plans }. { $result }
result =
    La variante que se muestra gana { $count } { $count ->
        [one] punto
       *[other] puntos
    }.
result-sacrifice =
    Negro entrega { $lost } { $lost ->
        [one] punto
       *[other] puntos
    } y captura { $count }.
if-captures = Si Blanco prueba { $tries }, { $point } captura { $count }.
if-threatens = Si Blanco prueba { $tries }, sigue { $point }, y después { $threats } captura.
best-defence = La mejor defensa de Blanco es hacer la jugada { $number } en { $point }, y pierde { $loss }.
best-gives-up = Lo mejor para Blanco es hacer la jugada { $number } en otro lugar y perder solo { $loss }.
loss =
    { $count } { $count ->
        [one] punto
       *[other] puntos
    }{ $lost ->
        [0] {""}
       *[other] {" "}a cambio de { $lost }
    }
other-attacks = Después, Negro responde { $pairs }.
pair = a { $attack } con { $answer }
not-closed = No sirve { $point }, que deja un hueco en { $gap }.
not-blocked = No sirve { $point }: Blanco bloquea en { $reply } y a Negro se le acaban las jugadas.
not-captured =
    No sirve { $point }: Blanco juega { $reply } y captura { $count } { $count ->
        [one] punto
       *[other] puntos
    }.
not-in-time = No sirve { $point }: Blanco defiende en { $reply } y a Negro se le acaban las jugadas.
not-saved = No sirve { $point }: tras { $line }, Blanco captura en { $last }.
not-saved-at-all = No sirve { $point }: Blanco captura en { $last }.
black = Negro { $point }
white = Blanco { $point }
unlike-chains = Allí eliges una cadena; aquí se cierran todas.
unlike-houses = Allí una cadena vacía no atrapa nada; aquí es una casa.
unlike-passing = Allí nadie pasa; aquí Blanco puede pasar.
unlike-recapture = Allí un punto capturado se puede liberar; aquí sigue contando como perdido.
unlike-grounding = Allí puedes anclar; aquí no.
unlike-knight = Allí un salto de caballo enlaza; aquí no.
unlike-torus = Allí los bordes están unidos; aquí no.
