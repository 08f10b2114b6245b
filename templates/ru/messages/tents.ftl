line =
    { FORM($line, "in") } ровно { $count } { $count ->
        [one] палатка
        [few] палатки
        [many] палаток
       *[other] палаток
    }
tree = дереву { $cell } нужна своя палатка
tent = палатке в { $short } нужно своё дерево
beside-a-tree = палатка стоит рядом с деревом
apart = палатки не соприкасаются
just-room =
    { FORM($line, "in") } нужно с промежутками разместить { $count } { $count ->
        [one] палатку
        [few] палатки
        [many] палаток
       *[other] палаток
    }
touches-next =
    { FORM($line, "in") } нужно оставить место на { $count } { $count ->
        [one] палатку
        [few] палатки
        [many] палаток
       *[other] палаток
    } без касаний с другими
total = палаток столько же, сколько деревьев: всего { $count }
corner = оба места, оставшиеся для палатки у дерева { $cell }, касаются одной клетки
pitch = ставим палатку в { $places }
cross-out = вычёркиваем { $places }
pair = связываем дерево { $first } с палаткой { $second }
count-the-tents = подсчёт палаток
no-touching = без касаний
a-tent-for-each-tree = каждому дереву по палатке
packed-line = плотная линия
corner-of-a-tree = угол у дерева
the-next-line = соседняя линия
count-the-trees = подсчёт деревьев
