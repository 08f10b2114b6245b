figures = { $hour }:{ $minute }
separator = :
oclock = { FORM($hour, "hour") }
    .below = { FORM($hour, "unit") }
quarter-past = { FORM($hour, "hour") }
    .below = e quinze
half-past = { FORM($hour, "hour") }
    .below = e meia
quarter-to = quinze
    .below = { FORM($next, "to") }
past = { FORM($hour, "hour") }
    .below = e { $minutes }
to = { $minutes }
    .below = { FORM($next, "to") }
minutes-past = { FORM($hour, "hour") }
    .below =
        { $count ->
            [1] e um minuto
            [2] e dois minutos
           *[other] e { $minutes }
        }
minutes-to =
    { $count ->
        [1] um minuto
        [2] dois minutos
       *[other] { $minutes }
    }
    .below = { FORM($next, "to") }
number =
    { $number ->
        [1] um
        [2] dois
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
        [9] nove
        [10] dez
        [11] onze
        [12] doze
        [13] treze
        [14] catorze
        [15] quinze
        [16] dezesseis
        [17] dezessete
        [18] dezoito
        [19] dezenove
        [20] vinte
        [21] vinte e um
        [22] vinte e dois
        [23] vinte e três
        [24] vinte e quatro
        [25] vinte e cinco
        [26] vinte e seis
        [27] vinte e sete
        [28] vinte e oito
        [29] vinte e nove
       *[30] trinta
    }
    .form-hour =
        { $number ->
            [1] uma
            [2] duas
            [3] três
            [4] quatro
            [5] cinco
            [6] seis
            [7] sete
            [8] oito
            [9] nove
            [10] dez
            [11] onze
           *[12] doze
        }
    .form-unit =
        { $number ->
            [1] hora
           *[other] horas
        }
    .form-to =
        para { $number ->
            [1] a uma
            [2] as duas
            [3] as três
            [4] as quatro
            [5] as cinco
            [6] as seis
            [7] as sete
            [8] as oito
            [9] as nove
            [10] as dez
            [11] as onze
           *[12] as doze
        }
hint-read =
    No relógio 1, o ponteiro pequeno { $minute ->
        [0] aponta bem para o { $hour }
       *[other] já passou do { $hour }, mas ainda não chegou ao { $next }
    }.
hint-draw =
    No relógio 1, desenhe o ponteiro pequeno { $minute ->
        [0] bem na direção do { $hour }
       *[other] entre o { $hour } e o { $next }
    }.
