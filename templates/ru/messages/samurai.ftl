line =
    { $line } { $place ->
        [top-left] левой верхней
        [top-right] правой верхней
        [bottom-left] левой нижней
        [bottom-right] правой нижней
       *[middle] средней
    } сетки
    .form-in =
        { FORM($line, "in") } { $place ->
            [top-left] левой верхней
            [top-right] правой верхней
            [bottom-left] левой нижней
            [bottom-right] правой нижней
           *[middle] средней
        } сетки
box = блок с клеткой { $short }
    .form-in = в блоке с клеткой { $short }
