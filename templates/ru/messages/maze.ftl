hint =
    Середина пути находится { $part ->
        [top-left] слева вверху
        [top] вверху
        [top-right] справа вверху
        [left] слева
        [right] справа
        [bottom-left] слева внизу
        [bottom] внизу
        [bottom-right] справа внизу
       *[middle] около центра
    }.
dead-end =
    На клетке пути № { $number } пройдите мимо тупика глубиной в { $count } { $count ->
        [one] клетку
        [few] клетки
        [many] клеток
       *[other] клеток
    }.
length =
    Длина пути — { $count } { $count ->
        [one] клетка
        [few] клетки
        [many] клеток
       *[other] клеток
    }.
