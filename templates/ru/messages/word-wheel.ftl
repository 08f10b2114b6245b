targets =
    Хорошо: { $good } { $good ->
        [one] слово
        [few] слова
        [many] слов
       *[other] слов
    }. Очень хорошо: { $better }. Отлично: { $best }.
total =
    { $count } { $count ->
        [one] слово
        [few] слова
        [many] слов
       *[other] слов
    }
hint = Слово из девяти букв начинается на { $letters }.
