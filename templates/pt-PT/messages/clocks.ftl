quarter-past = { FORM($hour, "hour") }
    .below = e um quarto
quarter-to = um quarto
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
        [16] dezasseis
        [17] dezassete
        [18] dezoito
        [19] dezanove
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
