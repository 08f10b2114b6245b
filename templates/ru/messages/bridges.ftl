island =
    у острова { $cell } ровно { $count } { $count ->
        [one] мост
        [few] моста
        [many] мостов
       *[other] мостов
    }
falls-short = острову { $cell } с числом { $count } не хватит мостов от других соседей
all-joined = ни одна группа островов не должна остаться без выхода
pair-cut-off = острова { $first } и { $second } нельзя отрезать от остальных
group-cut-off =
    остров { $short } не должен замкнуть группу из { $count } { $count ->
        [one] острова
        [few] островов
        [many] островов
       *[other] островов
    }, отрезанную от остальных
needs-a-first = второго моста не бывает без первого
never-cross = мосты не пересекаются
draw-one = строим мост от { $first } до { $second }
draw-two = строим два моста от { $first } до { $second }
none = исключаем мост от { $first } до { $second }
no-second = исключаем второй мост от { $first } до { $second }
first = мост от { $first } до { $second }
second = второй мост от { $first } до { $second }
count-the-bridges = подсчёт мостов
at-least-one = хотя бы один
lonely-pair = одинокая пара
only-way-out = единственный выход
closed-group = замкнутая группа
