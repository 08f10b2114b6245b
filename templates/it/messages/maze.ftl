hint =
    A metà strada, il percorso passa vicino { $part ->
        [top-left] all’angolo in alto a sinistra
        [top] al bordo in alto
        [top-right] all’angolo in alto a destra
        [left] al bordo sinistro
        [right] al bordo destro
        [bottom-left] all’angolo in basso a sinistra
        [bottom] al bordo in basso
        [bottom-right] all’angolo in basso a destra
       *[middle] al centro
    }.
dead-end =
    Alla casella { $number } del percorso, evita un vicolo cieco di { $count } { $count ->
        [one] casella
       *[other] caselle
    }.
length = Il percorso è lungo { $count } caselle.
