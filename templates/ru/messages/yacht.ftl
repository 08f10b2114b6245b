face =
    { $face ->
        [1] Единицы
        [2] Двойки
        [3] Тройки
        [4] Четвёрки
        [5] Пятёрки
       *[6] Шестёрки
    }
full-house = Фул-хаус
four-of-a-kind = Каре
little-straight = Малый стрит
big-straight = Большой стрит
choice = Шанс
yacht = Яхта
add-face = все по { $face }
add-all = сумма всех
add-four = 4 кубика
