topic = { $topic }.
ways =
    Слова идут { $grade ->
        [easy] вправо и вниз
        [medium] вправо, вниз и наискосок
       *[hard] во все стороны, даже задом наперёд
    }.
hint =
    Одно из слов, из { $count } { $count ->
        [one] буквы
        [few] букв
        [many] букв
       *[other] букв
    }, начинается в ряду { $row }.
secret = Прочитайте ряд за рядом оставшиеся буквы: первые из них (их { $count }) составят послание { $lengths }.
message = Послание
answer = Послание: { $message }
example-1 = кот
example-2 = сова
example-3 = волк
example-4 = лиса
