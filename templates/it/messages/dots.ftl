score =
    Il Nero ha catturato { $black } { $black ->
        [one] punto
       *[other] punti
    } e il Bianco { $white }.
score-after =
    Dopo { NUMBER($moves, useGrouping: 1) } { $moves ->
        [one] mossa
       *[other] mosse
    }, il Nero ha catturato { $black } { $black ->
        [one] punto
       *[other] punti
    } e il Bianco { $white }.
task =
    Il Nero cattura in { $moves ->
        [1] una mossa
        [2] due mosse
       *[3] tre mosse
    }.
task-save =
    Salva { $count ->
        [one] il punto riquadrato
       *[other] i punti riquadrati
    } ({ $moves } { $moves ->
        [one] mossa
       *[other] mosse
    }).
hint = Attacca il punto bianco in { $point }.
hint-reply = Sarà catturata proprio la risposta del Bianco.
hint-save = Cerca la mossa con cui attaccherebbe il Bianco.
hint-not = Un punto in { $point } non basta.
tries = Il Bianco prova { $point }.
passes = Il Bianco non può farci niente.
takes =
    Il Bianco gioca { $point } e cattura { $count } { $count ->
        [one] punto
       *[other] punti
    }.
captures =
    Il Nero gioca { $point } e cattura { $count } { $count ->
        [one] punto
       *[other] punti
    }.
threatens = Il Nero gioca { $point } e minaccia di chiudere una catena in { $threats }.
quiet = Il Nero gioca { $point }, una mossa tranquilla che lascia al Bianco troppo da difendere.
saves = Il Nero gioca { $point } e para la minaccia { $threat }.
saves-first = Il Nero gioca { $point }, dove minacciava di giocare il Bianco.
saves-by-capture = Il Nero gioca { $point }, ne cattura { $count } e così para la minaccia { $threat }.
no-attack = Il Bianco non ha più attacchi rapidi.
attacks = Il Bianco attacca in { $point }.
holds = Il Nero risponde { $point } e resta libero.
idea-threat = Il Nero gioca { $point } e minaccia { $plans }. { $result }
idea-quiet = Il Nero gioca la mossa tranquilla { $point }, che prepara { $plans }. { $result }
result =
    La variante mostrata guadagna { $count } { $count ->
        [one] punto
       *[other] punti
    }.
result-sacrifice =
    Il Nero cede { $lost } { $lost ->
        [one] punto
       *[other] punti
    } e ne cattura { $count }.
if-captures = Se il Bianco prova { $tries }, { $point } ne cattura { $count }.
if-threatens = Se il Bianco prova { $tries }, segue { $point }, e poi il Nero cattura in { $threats }.
best-defence = La difesa migliore del Bianco è giocare la mossa { $number } in { $point }, perdendo { $loss }.
best-gives-up = Al Bianco conviene giocare la mossa { $number } altrove e perdere solo { $loss }.
loss =
    { $count } { $count ->
        [one] punto
       *[other] punti
    }{ $lost ->
        [0] {""}
       *[other] {" "}in cambio di { $lost }
    }
other-attacks = Poi il Nero risponde { $pairs }.
pair = a { $attack } con { $answer }
not-closed = Non { $point }, che lascia un varco in { $gap }.
not-blocked = Non { $point }: il Bianco blocca in { $reply } e il Nero finisce le mosse.
not-captured =
    Non { $point }: il Bianco gioca { $reply } e cattura { $count } { $count ->
        [one] punto
       *[other] punti
    }.
not-in-time = Non { $point }: il Bianco difende in { $reply } e il Nero finisce le mosse.
not-saved = Non { $point }: dopo { $line }, il Bianco cattura in { $last }.
not-saved-at-all = Non { $point }: il Bianco cattura in { $last }.
black = Nero { $point }
white = Bianco { $point }
unlike-chains = Lì scegli una catena; qui si chiudono tutte.
unlike-houses = Lì una catena vuota non prende niente; qui è una casa.
unlike-passing = Lì nessuno passa; qui il Bianco può farlo.
unlike-recapture = Lì un punto catturato si può liberare; qui resta perso.
unlike-grounding = Lì puoi ancorare; qui no.
unlike-knight = Lì il salto del cavallo è un legame; qui no.
unlike-torus = Lì i bordi sono uniti; qui no.
