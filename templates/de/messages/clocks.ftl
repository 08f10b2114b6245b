figures = { $hour }:{ $minute }
separator = :
oclock = { FORM($hour, "uhr") }
    .below = Uhr
quarter-past = Viertel nach
    .below = { $hour }
half-past = halb
    .below = { $next }
quarter-to = Viertel vor
    .below = { $next }
past =
    { $count ->
        [25] fünf vor
       *[other] { $minutes } nach
    }
    .below =
        { $count ->
            [25] halb { $next }
           *[other] { $hour }
        }
to =
    { $count ->
        [25] fünf nach
       *[other] { $minutes } vor
    }
    .below =
        { $count ->
            [25] halb { $next }
           *[other] { $next }
        }
minutes-past =
    { $count ->
        [one] eine
       *[other] { $minutes }
    }
    .below =
        { $count ->
            [one] Minute
           *[other] Minuten
        } nach { $hour }
minutes-to =
    { $count ->
        [one] eine
       *[other] { $minutes }
    }
    .below =
        { $count ->
            [one] Minute
           *[other] Minuten
        } vor { $next }
number =
    { $number ->
        [1] eins
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
        [11] elf
        [12] zwölf
        [13] dreizehn
        [14] vierzehn
        [15] fünfzehn
        [16] sechzehn
        [17] siebzehn
        [18] achtzehn
        [19] neunzehn
        [20] zwanzig
        [21] einundzwanzig
        [22] zweiundzwanzig
        [23] dreiundzwanzig
        [24] vierundzwanzig
        [25] fünfundzwanzig
        [26] sechsundzwanzig
        [27] siebenundzwanzig
        [28] achtundzwanzig
        [29] neunundzwanzig
       *[30] dreißig
    }
    .form-uhr =
        { $number ->
            [1] ein
           *[other] { number }
        }
hint-read =
    { $minute ->
        [0] Auf Uhr 1 zeigt der kleine Zeiger genau auf die { $hour }.
       *[other] Auf Uhr 1 ist der kleine Zeiger an der { $hour } vorbei, aber noch nicht bei der { $next }.
    }
hint-draw =
    { $minute ->
        [0] Zeichne auf Uhr 1 den kleinen Zeiger genau auf die { $hour }.
       *[other] Zeichne auf Uhr 1 den kleinen Zeiger zwischen { $hour } und { $next }.
    }
