task =
    { $player } { FORM($player, "number") ->
        [plural] начинают и выигрывают
       *[singular] начинает и выигрывает
    }.
hint =
    До победы { $count } { $count ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] ходов
    }. Попробуйте { $moves }.
plays =
    { $player } { FORM($player, "number") ->
        [plural] ходят
       *[singular] ходит
    } { $move }.
    .supposed =
        Допустим, { $player } { FORM($player, "number") ->
            [plural] ходят
           *[singular] ходит
        } { $move }.
draws = { $player } проводит { $move }.
    .supposed = Допустим, { $player } проводит { $move }.
shades = { $player } закрашивает { $move }.
    .supposed = Допустим, { $player } закрашивает { $move }.
others-draw = Лучшие из остальных ходов дают лишь ничью: { $moves }.
others-lose = Любой другой ход проигрывает.
may-go-on = Возможное продолжение: { $turns }.
turn = { $player } { $move }
fork = Это сразу две угрозы: { $moves }. Закрыть можно только одну.
tic-tac-toe = Получилось три в ряд.
hex = Чёрные края соединены.
sim = Теперь любая линия даёт Пунктиру треугольник.
domineering = У Горизонтали не осталось места.
cram = У Второго не осталось места.
notakto = Теперь любой крестик Второго закрывает последнее поле.
col = У Светлого не осталось областей.
