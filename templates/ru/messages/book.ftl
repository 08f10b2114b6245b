contents = Содержание
hints = Подсказки
solutions = Решения
key = Ответы
notes = Для заметок
how-to-solve = Как решать
how-to-play = Как играть
the-puzzles = Головоломки
short-date = EEE, d MMM
part-of-book = { $title }. { $part }
of-group = { $name } ({ $group })
puzzle = №{ "\u00a0" }{ $first }
puzzles = №{ "\u00a0" }{ $first }–{ $last }
to-solution = Решение на с.{ "\u00a0" }{ $page }
to-separate-solution = Решения, с.{ "\u00a0" }{ $page }
to-puzzle = Задача на с.{ "\u00a0" }{ $page }
to-page = с.{ "\u00a0" }{ $page }
easy = Легко
medium = Средне
hard = Сложно
expert = Эксперт
beyond = Экстрим
name = Имя
date = Дата
code = Лист { $code }
print-at-full-size = Печатайте в масштабе 100%, без подгонки под страницу.
centimetres = { $count } см
inches =
    { $count } { $count ->
        [one] дюйм
        [many] дюймов
       *[other] дюйма
    }
cover-puzzles =
    { $count ->
        [one] ГОЛОВОЛОМКА
        [few] ГОЛОВОЛОМКИ
       *[many] ГОЛОВОЛОМОК
    }
guide-barcode = Место для штрихкода
guide-length = { $inches } дюйма ({ $mm } мм)
guide-legend = Размер обложки: { $width } на { $height }, вылеты по { $bleed } с каждой стороны. Страниц: { $pages }, толщина корешка: { $spine }. Обложку режут по сплошной линии и сгибают по длинному пунктиру. Доведите фон до края, а текст оставьте внутри короткого пунктира. Перед отправкой удалите этот слой.
solution-of = { $title }, решение
quotes = « » „ “
