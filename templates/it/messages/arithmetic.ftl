hint-row = Nella riga { $number } manca un solo numero: comincia da lì.
hint-column = Nella colonna { $number } manca un solo numero: comincia da lì.
remainder = { $quotient } r { $remainder }
left-over = r { $remainder }
hint-division = Nella divisione 1, chiediti prima quante volte { $divisor } sta in { $part }.
gap-left =
    Nell’operazione 1, { $operation ->
        [add] togli il secondo numero dal risultato
        [subtract] aggiungi il secondo numero al risultato
        [multiply] dividi il risultato per il secondo numero
       *[divide] moltiplica il risultato per il secondo numero
    }.
gap-right =
    Nell’operazione 1, { $operation ->
        [add] togli il primo numero dal risultato
        [subtract] togli il risultato dal primo numero
        [multiply] dividi il risultato per il primo numero
       *[divide] dividi il primo numero per il risultato
    }.
times = ×
divided-by = :
long-division = corner
