ways =
    I numeri vanno { $grade ->
        [easy] verso destra e verso il basso.
        [medium] verso destra, verso il basso e in diagonale. Occhio a quelli simili.
       *[hard] in tutte le direzioni, anche al contrario. Occhio a quelli simili.
    }
hint = Il numero { $number } comincia nella riga { $row }.
