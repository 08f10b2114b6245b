figures = { $hour }:{ $minute }
separator = :
oclock = { FORM($hour, "hour") }
    .below = in punto
quarter-past = { FORM($hour, "hour") }
    .below = e un quarto
half-past = { FORM($hour, "hour") }
    .below = e mezza
quarter-to = { FORM($next, "hour") }
    .below = meno un quarto
past = { FORM($hour, "hour") }
    .below = e { $minutes }
to = { FORM($next, "hour") }
    .below = meno { $minutes }
minutes-past = { FORM($hour, "hour") }
    .below =
        { $count ->
            [1] e un minuto
           *[other] e { $minutes }
        }
minutes-to = { FORM($next, "hour") }
    .below =
        { $count ->
            [1] meno un minuto
           *[other] meno { $minutes }
        }
number =
    { $number ->
        [1] uno
        [2] due
        [3] tre
        [4] quattro
        [5] cinque
        [6] sei
        [7] sette
        [8] otto
        [9] nove
        [10] dieci
        [11] undici
        [12] dodici
        [13] tredici
        [14] quattordici
        [15] quindici
        [16] sedici
        [17] diciassette
        [18] diciotto
        [19] diciannove
        [20] venti
        [21] ventuno
        [22] ventidue
        [23] ventitré
        [24] ventiquattro
        [25] venticinque
        [26] ventisei
        [27] ventisette
        [28] ventotto
        [29] ventinove
       *[30] trenta
    }
    .form-hour =
        { $number ->
            [1] l’una
            [2] le due
            [3] le tre
            [4] le quattro
            [5] le cinque
            [6] le sei
            [7] le sette
            [8] le otto
            [9] le nove
            [10] le dieci
            [11] le undici
           *[12] le dodici
        }
hint-read =
    Nell’orologio 1, la lancetta corta { $minute ->
        [0] indica proprio il numero { $hour }
       *[other] ha superato il numero { $hour }, ma non è ancora al numero { $next }
    }.
hint-draw =
    Nell’orologio 1, disegna la lancetta corta { $minute ->
        [0] proprio verso il numero { $hour }
       *[other] tra i numeri { $hour } e { $next }
    }.
