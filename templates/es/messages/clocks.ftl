figures = { $hour }:{ $minute }
separator = :
oclock = { FORM($hour, "hour") }
    .below = en punto
quarter-past = { FORM($hour, "hour") }
    .below = y cuarto
half-past = { FORM($hour, "hour") }
    .below = y media
quarter-to = { FORM($next, "hour") }
    .below = menos cuarto
past = { FORM($hour, "hour") }
    .below = y { $minutes }
to = { FORM($next, "hour") }
    .below = menos { $minutes }
minutes-past = { FORM($hour, "hour") }
    .below =
        { $count ->
            [1] y un minuto
           *[other] y { $minutes }
        }
minutes-to = { FORM($next, "hour") }
    .below =
        { $count ->
            [1] menos un minuto
           *[other] menos { $minutes }
        }
number =
    { $number ->
        [1] uno
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
        [11] once
        [12] doce
        [13] trece
        [14] catorce
        [15] quince
        [16] dieciséis
        [17] diecisiete
        [18] dieciocho
        [19] diecinueve
        [20] veinte
        [21] veintiuno
        [22] veintidós
        [23] veintitrés
        [24] veinticuatro
        [25] veinticinco
        [26] veintiséis
        [27] veintisiete
        [28] veintiocho
        [29] veintinueve
       *[30] treinta
    }
    .form-hour =
        { $number ->
            [1] la una
            [2] las dos
            [3] las tres
            [4] las cuatro
            [5] las cinco
            [6] las seis
            [7] las siete
            [8] las ocho
            [9] las nueve
            [10] las diez
            [11] las once
           *[12] las doce
        }
hint-read =
    En el reloj 1, la manecilla corta { $minute ->
        [0] señala justo el { $hour }
       *[other] ya pasó el { $hour }, pero aún no llega al { $next }
    }.
hint-draw =
    En el reloj 1, dibuja la manecilla corta { $minute ->
        [0] señalando justo el { $hour }
       *[other] entre el { $hour } y el { $next }
    }.
