line =
    { $line } { $count ->
        [0] non ha caselle di nave
        [one] ha esattamente una casella di nave
       *[other] ha esattamente { $count } caselle di nave
    }
    .if-yes = { $line } ha bisogno di tutte le caselle rimaste per arrivare a { $count }
    .if-no =
        { $line } { $count ->
            [0] non ha caselle di nave
            [one] ha già la sua unica casella di nave
           *[other] ha già le sue { $count } caselle di nave
        }
piece = la forma del pezzo in { $cell } mostra dove prosegue la nave
apart = le navi non si toccano mai, nemmeno in diagonale
must-fit = in { $cell } c’è acqua, a meno che non ci stia una delle navi mancanti
    .if-yes = il pezzo in { $cell } può far parte di una nave mancante in un solo modo
    .if-no = nessuna delle navi mancanti può occupare la casella in { $cell }
fleet-has =
    la flotta ha { $count ->
        [one] una nave
       *[other] { $count } navi
    } di lunghezza { $length }
    .if-yes =
        resta appena lo spazio per { $count ->
            [one] la nave
           *[other] le { $count } navi
        } di lunghezza { $length }
fill = annerire { $places }
water = segnare acqua in { $places }
moor = mettere { $places }
berth =
    { $count ->
        [one] una nave di una casella in { $first }
       *[other] una nave da { $first } a { $second }
    }
count-the-line = contare la linea
shape-of-a-piece = forma del pezzo
no-touching = senza toccarsi
what-fits-here = che cosa ci sta
room-for-a-ship = spazio per una nave
