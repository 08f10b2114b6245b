score =
    Чёрные захватили { $black } { $black ->
        [one] точку
        [few] точки
        [many] точек
       *[other] точек
    }, белые — { $white }.
score-after =
    За { NUMBER($moves, useGrouping: 1) } { $moves ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] ходов
    } чёрные захватили { $black } { $black ->
        [one] точку
        [few] точки
        [many] точек
       *[other] точек
    }, белые — { $white }.
task =
    Захват в { $moves ->
        [1] один ход
        [2] два хода
       *[3] три хода
    }.
task-save =
    Спасите { $count ->
        [1] точку
       *[other] точки
    } в рамке ({ $moves } { $moves ->
        [one] ход
        [few] хода
        [many] ходов
       *[other] ходов
    }).
hint = Атакуйте белую точку { $point }.
hint-reply = Захвачена будет точка, которой ответят белые.
hint-save = Найдите ход, которым атаковали бы белые.
hint-not = Хода { $point } недостаточно.
tries = Белые пробуют { $point }.
passes = Белые ничего не могут поделать.
takes =
    Белые ходят { $point } и захватывают { $count } { $count ->
        [one] точку
        [few] точки
        [many] точек
       *[other] точек
    }.
captures =
    Чёрные ходят { $point } и захватывают { $count } { $count ->
        [one] точку
        [few] точки
        [many] точек
       *[other] точек
    }.
threatens = Чёрные ходят { $point } и грозят замкнуть цепь ходом { $threats }.
quiet = Чёрные делают тихий ход { $point }, и белым всего не защитить.
saves = Чёрные ходят { $point } и отражают угрозу { $threat }.
saves-first = Чёрные ходят { $point } — туда, куда грозили пойти белые.
saves-by-capture =
    Чёрные ходят { $point }, захватывают { $count } { $count ->
        [one] точку
        [few] точки
        [many] точек
       *[other] точек
    } и отражают угрозу { $threat }.
no-attack = Быстрой атаки у белых больше нет.
attacks = Белые атакуют ходом { $point }.
holds = Чёрные отвечают { $point } и остаются на свободе.
idea-threat = Чёрные ходят { $point } с угрозой { $plans }. { $result }
idea-quiet = Чёрные делают тихий ход { $point } и готовят { $plans }. { $result }
result =
    В показанном варианте они берут { $count } { $count ->
        [one] точку
        [few] точки
        [many] точек
       *[other] точек
    }.
result-sacrifice =
    Чёрные отдают { $lost } { $lost ->
        [one] точку
        [few] точки
        [many] точек
       *[other] точек
    } и захватывают { $count }.
if-captures =
    На { $tries } следует { $point } с захватом { $count } { $count ->
        [one] точки
        [few] точек
        [many] точек
       *[other] точек
    }.
if-threatens = На { $tries } следует { $point }, а затем захват ходом { $threats }.
best-defence = Лучшая защита белых — сыграть { $point } ходом { $number } и отдать { $loss }.
best-gives-up = Белым лучше сделать ход { $number } в другом месте и отдать только { $loss }.
loss =
    { $count } { $count ->
        [one] точку
        [few] точки
        [many] точек
       *[other] точек
    }{ $lost ->
        [0] { "" }
       *[other] { " " }в обмен на { $lost }
    }
other-attacks = Затем чёрные отвечают так: { $pairs }.
pair = на { $attack } — { $answer }
not-closed = Не годится { $point }: остаётся брешь в { $gap }.
not-blocked = Не годится { $point }: белые перекрывают цепь ходом { $reply }, и чёрным не хватает ходов.
not-captured =
    Не годится { $point }: белые ходят { $reply } и захватывают { $count } { $count ->
        [one] точку
        [few] точки
        [many] точек
       *[other] точек
    }.
not-in-time = Не годится { $point }: белые защищаются ходом { $reply }, и чёрным не хватает ходов.
not-saved = Не годится { $point }: после { $line } белые окружают ходом { $last }.
not-saved-at-all = Не годится { $point }: белые окружают ходом { $last }.
black = { $point } (чёрные)
white = { $point } (белые)
unlike-chains = Там выбирают одну цепь, а здесь замыкаются все.
unlike-houses = Там пустая цепь никого не ловит, а здесь это домик.
unlike-passing = Там ход не пропускают, а здесь белым это можно.
unlike-recapture = Там захваченную точку можно освободить, а здесь она остаётся потерянной.
unlike-grounding = Там можно заземлиться, а здесь нельзя.
unlike-knight = Там точки соединяются и ходом коня, а здесь нет.
unlike-torus = Там края поля склеены, а здесь нет.
