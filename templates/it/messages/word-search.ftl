topic = { $topic }.
ways =
    Le parole vanno { $grade ->
        [easy] verso destra e verso il basso
        [medium] verso destra, verso il basso e in diagonale
       *[hard] in tutte le direzioni, anche al contrario
    }.
hint = Una parola di { $count } lettere comincia nella riga { $row }.
secret = Lette riga per riga, le prime { $count } lettere rimaste formano un messaggio { $lengths }.
message = Messaggio
answer = Messaggio: { $message }
example-1 = ape
example-2 = rana
example-3 = lupo
example-4 = foca
