takes = Così chiude un quadretto.
declines = Chiudere ora un quadretto costerebbe la vittoria.
safe = Così non regala niente.
gift = È un regalo che conviene.
score =
    A ha { $count } { $count ->
        [one] quadretto
       *[other] quadretti
    } su { $boxes }.
score-after =
    Dopo la linea { $line }, A ha { $count } { $count ->
        [one] quadretto
       *[other] quadretti
    } su { $boxes }.
