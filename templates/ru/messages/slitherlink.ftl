sides =
    вокруг числа { $count } в клетке { $cell } { $count ->
        [0] нет линий
        [1] ровно одна линия
        [2] ровно две линии
        [3] ровно три линии
       *[4] четыре линии
    }
cornered-3 = в глухом углу у тройки { $cell } проведены обе стороны
cornered-1 = в глухом углу у единицы { $cell } не проведена ни одна из сторон
meets-3 = линия, пришедшая в угол тройки { $cell }, сворачивает к ней и занимает обе дальние стороны
meets-1 = если линия должна свернуть в углу к единице { $cell }, её дальние стороны пусты
past = линии вокруг числа { $count } в клетке { $cell } должны продолжаться из её углов
threes = тройкам { $first } и { $second } нужны их дальние стороны
dot =
    { $corner ->
        [top-left] левый верхний
        [top-right] правый верхний
        [bottom-left] левый нижний
       *[bottom-right] правый нижний
    } угол клетки { $short }
    .form-in =
        { $corner ->
            [top-left] левом верхнем
            [top-right] правом верхнем
            [bottom-left] левом нижнем
           *[bottom-right] правом нижнем
        } углу клетки { $short }
draw = проводим линию { $places }
cross = ставим крестик { $places }
above = над { $short }
below = под { $short }
left-of = слева от { $short }
right-of = справа от { $short }
the-side = сторона { $side }
count-the-sides = подсчёт сторон
clue-in-a-corner = число в углу
around-a-clue = вокруг числа
two-threes = две тройки
line-meets-a-clue = линия подходит к числу
