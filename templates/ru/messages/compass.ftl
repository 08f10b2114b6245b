n = С
    .form-word = север
ne = СВ
    .form-word = северо-восток
e = В
    .form-word = восток
se = ЮВ
    .form-word = юго-восток
s = Ю
    .form-word = юг
sw = ЮЗ
    .form-word = юго-запад
w = З
    .form-word = запад
nw = СЗ
    .form-word = северо-запад
path =
    { $letter ->
        [A] А
        [B] Б
        [C] Г
        [D] Д
        [F] Е
        [G] Ж
        [H] И
       *[J] К
    }
