caption =
    { $count ->
        [one] Jest jedna mina.
        [few] Są { $count } miny.
        [many] Jest { $count } min.
       *[other] Jest { $count } min.
    }
no-mine = w polu z liczbą nie ma miny
round =
    wokół liczby { $count } w polu { $cell } { $count ->
        [0] nie ma min
        [one] jest dokładnie jedna mina
        [few] są dokładnie { $count } miny
        [many] jest dokładnie { $count } min
       *[other] jest dokładnie { $count } min
    }
    .if-yes = liczbie { $count } w polu { $cell } zostało akurat tyle pól, ile potrzeba min
    .if-no =
        liczba { $count } w polu { $cell } { $count ->
            [0] nie ma wokół siebie min
            [1] ma już swoją minę
           *[other] ma już wszystkie miny
        }
total = liczba wszystkich min musi wynosić { $count }
    .if-yes = zostało akurat tyle pól, ile brakuje min
    .if-no = wszystkie miny są znalezione
overlap = liczby w { $first } i { $second } różnią się tylko o pola, które nie są dla nich wspólne
mark = stawiamy minę w { $places }
cross = skreślamy { $places }
count-round = liczenie wokół liczby
count-them-all = liczenie wszystkich min
two-numbers = porównanie dwóch liczb
