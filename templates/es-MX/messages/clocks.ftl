quarter-to = cuarto
    .below = para { FORM($next, "hour") }
to = { $minutes }
    .below = para { FORM($next, "hour") }
minutes-to =
    { $count ->
        [1] un minuto
        [21] veintiún minutos
       *[other] { $minutes } minutos
    }
    .below = para { FORM($next, "hour") }
