symbol =
    { $symbol ->
        [letter] букву
        [shape] фигуру
        [picture] картинку
       *[digit] цифру
    }
    .plural =
        { $symbol ->
            [letter] буквы
            [shape] фигуры
            [picture] картинки
           *[digit] цифры
        }
span = от { $first } до { $last }
circle = круг
    .definite = круг
square = квадрат
    .definite = квадрат
triangle = треугольник
    .definite = треугольник
star = звезда
    .definite = звезда
heart = сердце
    .definite = сердце
cross = крест
    .definite = крест
sun = солнце
    .definite = солнце
moon = луна
    .definite = луна
fish = рыба
    .definite = рыба
apple = яблоко
    .definite = яблоко
boat = кораблик
    .definite = кораблик
umbrella = зонт
    .definite = зонт
