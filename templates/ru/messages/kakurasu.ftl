lacks =
    { FORM($line, "in") } { $count ->
        [0] сумма уже набрана
       *[other] осталось набрать только { $count }
    }
short =
    { FORM($line, "in") } не набрать { $count } { $spare ->
        [0] без всех оставшихся клеток
       *[other] без любой из клеток, которые стоят больше { $spare }
    }
ways = { FORM($line, "in") } нужно набрать ровно { $count }
shade = закрашиваем { $places }
cross = вычёркиваем { $places }
too-much = перебор
cannot-do-without = не обойтись
every-way = все способы набрать сумму
