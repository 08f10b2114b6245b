count =
    la stanza in { $cell } { $count ->
        [0] non ha caselle nere
        [one] ha esattamente una casella nera
       *[other] ha esattamente { $count } caselle nere
    }
packed = nella stanza in { $cell } devono stare { $count } caselle nere che non si toccano
cases = tutti i modi di riempire la stanza in { $cell } che reggono a una prova concordano
line = una fila bianca da { $first } a { $second } attraverserebbe due muri
count-the-room = contare la stanza
every-other-cell = una sì e una no
three-rooms = mai due muri
tight-room = stanza stretta
case-by-case = caso per caso
