line =
    { FORM($line, "in") } { $count ->
        [0] nie ma żadnego masztu
        [one] jest dokładnie jeden maszt
        [few] są dokładnie { $count } maszty
        [many] jest dokładnie { $count } masztów
       *[other] jest dokładnie { $count } masztów
    }
    .if-yes = { FORM($line, "in") } do liczby { $count } potrzeba wszystkich wolnych pól
    .if-no =
        { FORM($line, "in") } { $count ->
            [0] nie ma żadnego masztu
            [one] jest już jeden maszt
            [few] są już { $count } maszty
            [many] jest już { $count } masztów
           *[other] jest już { $count } masztów
        }
piece = kształt części w polu { $cell } pokazuje, dokąd ciągnie się statek
apart = statki nie stykają się nawet rogami
must-fit = w polu { $cell } jest woda, chyba że zmieści się tam któryś z brakujących statków
    .if-yes = część w polu { $cell } pasuje do brakującego statku tylko w jeden sposób
    .if-no = żaden z brakujących statków nie zmieści się na polu { $cell }
fleet-has =
    flota ma { $count ->
        [one] jeden statek
        [few] { $count } statki
        [many] { $count } statków
       *[other] { $count } statków
    } o długości { $length }
    .if-yes =
        miejsca ledwo starcza na { $count ->
            [one] statek
            [few] { $count } statki
            [many] { $count } statków
           *[other] { $count } statków
        } o długości { $length }
fill = zamalowujemy { $places }
water = zaznaczamy wodę w { $places }
moor = stawiamy { $places }
berth =
    { $count ->
        [1] jednomasztowiec w { $first }
       *[other] statek od { $first } do { $second }
    }
count-the-line = liczenie w linii
shape-of-a-piece = kształt części
no-touching = bez stykania
what-fits-here = co się tu zmieści
room-for-a-ship = miejsce na statek
