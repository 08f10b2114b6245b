length =
    .letters =
        { $count } { $count ->
            [one] буква
            [few] буквы
            [many] букв
           *[other] букв
        }
    .digits =
        { $count } { $count ->
            [one] цифра
            [few] цифры
            [many] цифр
           *[other] цифр
        }
hint =
    .across = { $entry } идёт по горизонтали, начало: ряд { $row }, столбец { $column }.
    .down = { $entry } идёт по вертикали, начало: ряд { $row }, столбец { $column }.
example =
    .words = нос слон сова волк
    .numbers = 258 147 8327 1725
