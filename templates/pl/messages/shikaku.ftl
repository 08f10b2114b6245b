needs-room =
    { $count ->
        [0] znak ? w polu { $cell } potrzebuje prostokąta
        [one] jedynka w polu { $cell } potrzebuje tylko własnego pola
        [few] liczba { $count } w polu { $cell } potrzebuje miejsca na { $count } pola
        [many] liczba { $count } w polu { $cell } potrzebuje miejsca na { $count } pól
       *[other] liczba { $count } w polu { $cell } potrzebuje miejsca na { $count } pól
    }
must-reach = jakiś prostokąt musi objąć pole { $cell }
no-overlap = prostokąty na siebie nie zachodzą
draw = rysujemy { $places }
rectangle = prostokąt od { $first } do { $second }
only-one-fit = jedyny układ
only-one-reaches = sięga tylko jeden
blocking = blokowanie
