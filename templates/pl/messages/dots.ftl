score =
    Czarne zdobyły { $black } { $black ->
        [one] kropkę
        [few] kropki
        [many] kropek
       *[other] kropek
    }, a białe { $white }.
score-after =
    Po { NUMBER($moves, useGrouping: 1) } { $moves ->
        [one] ruchu
        [few] ruchach
        [many] ruchach
       *[other] ruchach
    } czarne zdobyły { $black } { $black ->
        [one] kropkę
        [few] kropki
        [many] kropek
       *[other] kropek
    }, a białe { $white }.
task =
    Czarne otaczają w { $moves ->
        [1] jednym ruchu
        [2] dwóch ruchach
       *[3] trzech ruchach
    }.
task-save =
    Uratuj { $count ->
        [1] kropkę
       *[other] kropki
    } w ramce ({ $moves } { $moves ->
        [one] ruch
        [few] ruchy
        [many] ruchów
       *[other] ruchów
    }).
hint = Zaatakuj białą kropkę na { $point }.
hint-reply = Otoczona zostanie kropka, którą odpowiedzą białe.
hint-save = Znajdź ruch, którym zaatakowałyby białe.
hint-not = Kropka na { $point } nie wystarczy.
tries = Białe próbują { $point }.
passes = Białe nic na to nie poradzą.
takes =
    Białe grają { $point } i zdobywają { $count } { $count ->
        [one] kropkę
        [few] kropki
        [many] kropek
       *[other] kropek
    }.
captures =
    Czarne grają { $point } i zdobywają { $count } { $count ->
        [one] kropkę
        [few] kropki
        [many] kropek
       *[other] kropek
    }.
threatens = Czarne grają { $point } i grożą zamknięciem łańcucha na { $threats }.
quiet = Czarne grają cichy ruch { $point } i białe nie obronią wszystkiego.
saves = Czarne grają { $point } i odpierają groźbę { $threat }.
saves-first = Czarne grają { $point }, czyli tam, gdzie chciały zagrać białe.
saves-by-capture =
    Czarne grają { $point }, zdobywają { $count } { $count ->
        [one] kropkę
        [few] kropki
        [many] kropek
       *[other] kropek
    } i odpierają groźbę { $threat }.
no-attack = Białe nie mają już szybkiego ataku.
attacks = Białe atakują na { $point }.
holds = Czarne odpowiadają { $point } i pozostają wolne.
idea-threat = Czarne grają { $point } z groźbą { $plans }. { $result }
idea-quiet = Czarne grają cichy ruch { $point } i szykują { $plans }. { $result }
result =
    W pokazanym wariancie zdobywają { $count } { $count ->
        [one] kropkę
        [few] kropki
        [many] kropek
       *[other] kropek
    }.
result-sacrifice =
    Czarne oddają { $lost } { $lost ->
        [one] kropkę
        [few] kropki
        [many] kropek
       *[other] kropek
    } i zdobywają { $count }.
if-captures =
    Jeśli białe spróbują { $tries }, ruch { $point } zdobywa { $count } { $count ->
        [one] kropkę
        [few] kropki
        [many] kropek
       *[other] kropek
    }.
if-threatens = Jeśli białe spróbują { $tries }, nastąpi { $point }, a potem otoczenie ruchem { $threats }.
best-defence = Najlepsza obrona białych to { $point } w ruchu { $number }: tracą wtedy { $loss }.
best-gives-up = Białe zrobią najlepiej, grając ruch { $number } gdzie indziej: tracą wtedy tylko { $loss }.
loss =
    { $count } { $count ->
        [one] kropkę
        [few] kropki
        [many] kropek
       *[other] kropek
    }{ $lost ->
        [0] { "" }
       *[other] { " " }w zamian za { $lost }
    }
other-attacks = Potem czarne odpowiadają { $pairs }.
pair = na { $attack } ruchem { $answer }
not-closed = Nie { $point }: zostaje luka na { $gap }.
not-blocked = Nie { $point }: białe blokują na { $reply } i czarnym brakuje ruchów.
not-captured =
    Nie { $point }: białe grają { $reply } i zdobywają { $count } { $count ->
        [one] kropkę
        [few] kropki
        [many] kropek
       *[other] kropek
    }.
not-in-time = Nie { $point }: białe bronią się na { $reply } i czarnym brakuje ruchów.
not-saved = Nie { $point }: po { $line } białe otaczają ruchem { $last }.
not-saved-at-all = Nie { $point }: białe otaczają ruchem { $last }.
black = { $point } (czarne)
white = { $point } (białe)
unlike-chains = Tam wybierasz jeden łańcuch, a tu zamykają się wszystkie.
unlike-houses = Tam pusty łańcuch niczego nie łapie, a tu jest domkiem.
unlike-passing = Tam nie wolno spasować, a tu białym wolno.
unlike-recapture = Tam otoczoną kropkę można uwolnić, a tu pozostaje stracona.
unlike-grounding = Tam można się uziemić, a tu nie.
unlike-knight = Tam ruch skoczka łączy kropki, a tu nie.
unlike-torus = Tam brzegi są sklejone, a tu nie.
