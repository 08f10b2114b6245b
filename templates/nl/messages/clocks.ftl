figures = { $hour }:{ $minute }
separator = :
oclock = { $hour }
    .below = uur
quarter-past = kwart over
    .below = { $hour }
half-past = half
    .below = { $next }
quarter-to = kwart voor
    .below = { $next }
past =
    { FORM($minutes, "said") } { FORM($minutes, "from") ->
        [half] voor
       *[hour] over
    }
    .below =
        { FORM($minutes, "from") ->
            [half] half { $next }
           *[hour] { $hour }
        }
to =
    { FORM($minutes, "said") } { FORM($minutes, "from") ->
        [half] over
       *[hour] voor
    }
    .below =
        { FORM($minutes, "from") ->
            [half] half { $next }
           *[hour] { $next }
        }
minutes-past =
    { FORM($minutes, "said") } { $count ->
        [1] minuut
        [29] minuut
       *[other] minuten
    }
    .below =
        { FORM($minutes, "from") ->
            [half] voor half { $next }
           *[hour] over { $hour }
        }
minutes-to =
    { FORM($minutes, "said") } { $count ->
        [1] minuut
        [29] minuut
       *[other] minuten
    }
    .below =
        { FORM($minutes, "from") ->
            [half] over half { $next }
           *[hour] voor { $next }
        }
number =
    { $number ->
        [1] één
        [2] twee
        [3] drie
        [4] vier
        [5] vijf
        [6] zes
        [7] zeven
        [8] acht
        [9] negen
        [10] tien
        [11] elf
        [12] twaalf
        [13] dertien
        [14] veertien
        [15] vijftien
        [16] zestien
        [17] zeventien
        [18] achttien
        [19] negentien
        [20] twintig
        [21] eenentwintig
        [22] tweeëntwintig
        [23] drieëntwintig
        [24] vierentwintig
        [25] vijfentwintig
        [26] zesentwintig
        [27] zevenentwintig
        [28] achtentwintig
        [29] negenentwintig
       *[30] dertig
    }
    .form-said =
        { $number ->
            [1] één
            [2] twee
            [3] drie
            [4] vier
            [5] vijf
            [6] zes
            [7] zeven
            [8] acht
            [9] negen
            [10] tien
            [11] elf
            [12] twaalf
            [13] dertien
            [14] veertien
            [16] veertien
            [17] dertien
            [18] twaalf
            [19] elf
            [20] tien
            [21] negen
            [22] acht
            [23] zeven
            [24] zes
            [25] vijf
            [26] vier
            [27] drie
            [28] twee
            [29] één
           *[15] vijftien
        }
    .form-from =
        { $number ->
            [16] half
            [17] half
            [18] half
            [19] half
            [20] half
            [21] half
            [22] half
            [23] half
            [24] half
            [25] half
            [26] half
            [27] half
            [28] half
            [29] half
           *[other] hour
        }
hint-read =
    { $minute ->
        [0] Op klok 1 wijst de kleine wijzer precies naar de { $hour }.
       *[other] Op klok 1 is de kleine wijzer voorbij de { $hour }, maar nog niet bij de { $next }.
    }
hint-draw =
    { $minute ->
        [0] Teken op klok 1 de kleine wijzer precies naar de { $hour }.
       *[other] Teken op klok 1 de kleine wijzer tussen de { $hour } en de { $next }.
    }
