hint =
    Połowa drogi wypada { $part ->
        [top-left] u góry po lewej
        [top] u góry
        [top-right] u góry po prawej
        [left] po lewej
        [right] po prawej
        [bottom-left] na dole po lewej
        [bottom] na dole
        [bottom-right] na dole po prawej
       *[middle] blisko środka
    }.
dead-end =
    Na polu drogi nr { $number } omiń ślepą uliczkę długą na { $count } { $count ->
        [one] pole
        [few] pola
        [many] pól
       *[other] pól
    }.
length =
    Droga liczy { $count } { $count ->
        [one] pole
        [few] pola
        [many] pól
       *[other] pól
    }.
