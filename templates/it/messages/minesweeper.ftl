caption =
    { $count ->
        [one] C’è una mina.
       *[other] Ci sono { $count } mine.
    }
no-mine = una casella con un numero non ha mine
round =
    il numero { $count } in { $cell } { $count ->
        [0] non ha mine
        [one] ha esattamente una mina
       *[other] ha esattamente { $count } mine
    } intorno
    .if-yes = al numero { $count } in { $cell } restano appena le caselle per le sue mine
    .if-no =
        il numero { $count } in { $cell } { $count ->
            [0] non ha mine intorno
            [one] ha già la sua mina
           *[other] ha già tutte le sue mine
        }
total = il totale delle mine deve essere { $count }
    .if-yes = restano appena le caselle per le mine mancanti
    .if-no = tutte le mine sono state trovate
overlap = i numeri in { $first } e { $second } differiscono solo per le caselle che non hanno in comune
mark = mettere una mina in { $places }
cross = scartare { $places }
count-round = contare intorno
count-them-all = contarle tutte
two-numbers = confrontare due numeri
