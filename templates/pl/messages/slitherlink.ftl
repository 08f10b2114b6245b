sides =
    wokół liczby { $count } w polu { $cell } { $count ->
        [0] nie ma linii
        [1] jest dokładnie jedna linia
        [2] są dokładnie dwie linie
        [3] są dokładnie trzy linie
       *[4] są cztery linie
    }
cornered-3 = w ślepym rogu trójka { $cell } ma oba boki
cornered-1 = w ślepym rogu jedynka { $cell } nie ma żadnego z boków
meets-3 = linia, która dochodzi do rogu trójki { $cell }, skręca do niej i zajmuje oba dalsze boki
meets-1 = linia, która musi skręcić w rogu do jedynki { $cell }, zostawia jej dalsze boki puste
past = linie wokół liczby { $count } w polu { $cell } muszą biec dalej z jego rogów
threes = trójki { $first } i { $second } potrzebują swoich dalszych boków
dot =
    { $corner ->
        [top-left] lewy górny
        [top-right] prawy górny
        [bottom-left] lewy dolny
       *[bottom-right] prawy dolny
    } róg pola { $short }
    .form-in =
        { $corner ->
            [top-left] lewym górnym
            [top-right] prawym górnym
            [bottom-left] lewym dolnym
           *[bottom-right] prawym dolnym
        } rogu pola { $short }
draw = rysujemy linię { $places }
cross = stawiamy krzyżyk { $places }
above = nad { $short }
below = pod { $short }
left-of = na lewo od { $short }
right-of = na prawo od { $short }
the-side = bok { $side }
count-the-sides = liczenie boków
clue-in-a-corner = liczba w rogu
around-a-clue = wokół liczby
two-threes = dwie trójki
line-meets-a-clue = linia dochodzi do liczby
