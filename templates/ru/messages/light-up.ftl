walls = на стенах лампочек не бывает
in-sight = две лампочки на отрезке от { $first } до { $second } светили бы друг на друга
must-be-lit = клетка { $cell } должна быть освещена
number =
    рядом с числом { $count } в клетке { $cell } { $count ->
        [0] нет лампочек
        [one] ровно { $count } лампочка
        [few] ровно { $count } лампочки
        [many] ровно { $count } лампочек
       *[other] ровно { $count } лампочек
    }
corner = число { $count } в клетке { $cell } не может лишиться сразу двух клеток у одного своего угла
put = ставим лампочку в { $places }
rule-out = исключаем { $places }
count-the-bulbs = подсчёт лампочек
only-one-light = единственный свет
corner-of-a-number = угол у числа
crowding = теснота
