step = { $lead }, { $outcomes }.
no-fit = { $lead }, в { $cells } ничего не подходит
no-signs = Знаки не указаны: в группе может быть сложение, вычитание, умножение или деление.
sum = раз сумма равна { $target }
difference = раз разность равна { $target }
product = раз произведение равно { $target }
quotient = раз частное равно { $target }
any-sign = раз каким-то действием нужно получить { $target }
one-cell = раз в группе всего одна клетка
across = раз сумма по горизонтали равна { $target }
down = раз сумма по вертикали равна { $target }
less-than = раз цифра в { $first } меньше, чем в { $second }
left-over = раз сумма { FORM($zone, "in") } равна { $total }, а после вычета групп на { $cells } остаётся { $rest }
towers =
    раз { $side ->
        [top] в столбце { $number } сверху
        [bottom] в столбце { $number } снизу
        [left] в ряду { $number } слева
       *[right] в ряду { $number } справа
    } { $count ->
        [one] видна { $count } башня
        [few] видны { $count } башни
        [many] видно { $count } башен
       *[other] видно { $count } башен
    }
must-be = в { $cells } стоит { $digits }
can-only-be = в { $cells } может стоять только { $digits }
cannot-be = в { $cells } не может стоять { $digits }
outcomes = { $before }; { $next }
claim =
    группе с клеткой { $cage } { $count ->
        [1] нужна цифра
       *[other] нужны цифры
    } { $digits } { FORM($house, "in") }, поэтому в остальных клетках там { $count ->
        [1] её
       *[other] их
    } нет.
