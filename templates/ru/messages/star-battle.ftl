caption =
    По { $count } { $count ->
        [one] звезде
        [few] звезды
        [many] звёзд
       *[other] звёзд
    } в каждом ряду, столбце и области
apart = звёзды не соприкасаются
line =
    { FORM($line, "in") } ровно { $count } { $count ->
        [one] звезда
        [few] звезды
        [many] звёзд
       *[other] звёзд
    }
region =
    в области с клеткой { $cell } ровно { $count } { $count ->
        [one] звезда
        [few] звезды
        [many] звёзд
       *[other] звёзд
    }
line-spread =
    { FORM($line, "in") } ровно { $count } { $count ->
        [one] звезда
        [few] звезды
        [many] звёзд
       *[other] звёзд
    }, а в { $first } и { $second } поместится только одна
region-spread =
    в области с клеткой { $short } ровно { $count } { $count ->
        [one] звезда
        [few] звезды
        [many] звёзд
       *[other] звёзд
    }, а в квадрате от { $first } до { $second } поместится только одна
two-lines =
    { FORM($lines, "in") } нужно разместить без касаний { $count } { $count ->
        [one] звезду
        [few] звезды
        [many] звёзд
       *[other] звёзд
    }
take-all =
    { $count ->
        [1] одна область, у которой
        [one] { $count } область, у которой
        [few] { $count } области, у которых
        [many] { $count } областей, у которых
       *[other] { $count } областей, у которых
    } место есть только { FORM($lines, "in") }, { $count ->
        [one] заберёт
        [few] заберут
        [many] заберут
       *[other] заберут
    } там все звёзды
come-from =
    все звёзды { FORM($lines, "in") } должны принадлежать { $count ->
        [1] одной области
       *[other] { $count } областям
    }
no-more = все звёзды { FORM($lines, "in") } заберут области, которым не хватает места снаружи
no-fewer = каждая область должна разместить { FORM($lines, "in") } как можно больше звёзд
overhang =
    у областей, лежащих в основном { FORM($lines, "in") }, снаружи { $count ->
        [0] столько же звёзд, сколько
       *[other]
            звёзд на { $count } { $more ->
                [in] меньше
               *[out] больше
            }, чем
    } у остальных областей внутри
put = ставим звезду в { $places }
cross-out = вычёркиваем { $places }
no-touching = без касаний
count-the-stars = подсчёт звёзд
region-in-a-line = область в линии
tight-fit = впритык
crowding = теснота
regions-in-a-band = области в полосе
ins-and-outs = внутри и снаружи
room-in-a-band = место в полосе
two-lines-together = две линии вместе
