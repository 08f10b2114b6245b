walls = na ścianach nie ma żarówek
in-sight = dwie żarówki na odcinku od { $first } do { $second } świeciłyby na siebie
must-be-lit = pole { $cell } musi być oświetlone
number =
    przy liczbie { $count } w polu { $cell } { $count ->
        [0] nie ma żarówek
        [one] jest dokładnie jedna żarówka
        [few] są dokładnie { $count } żarówki
        [many] jest dokładnie { $count } żarówek
       *[other] jest dokładnie { $count } żarówek
    }
corner = liczba { $count } w polu { $cell } nie może stracić obu pól przy jednym swoim rogu
put = stawiamy żarówkę w { $places }
rule-out = wykluczamy { $places }
count-the-bulbs = liczenie żarówek
only-one-light = jedyne światło
corner-of-a-number = róg przy liczbie
crowding = ciasnota
