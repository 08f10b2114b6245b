one-each = w polu jest tylko jedna liczba
fits = pole { $cell } potrzebuje liczby, której obszar się tam zmieści
only = pole { $cell } może należeć do obszaru tylko jednej wielkości
grows = obszar z liczbą { $number } może rosnąć już tylko w jedną stronę
grows-at = obszar z liczbą { $count } w { $short } może rosnąć już tylko w jedną stronę
needs =
    obszar z liczbą { $number } potrzebuje miejsca na { $number } { $number ->
        [one] pole
        [few] pola
        [many] pól
       *[other] pól
    }
too-big =
    { $number ->
        [one] dwie jedynki nie mogą stykać się bokiem
        [few] obszar z liczbą { $number } nie może mieć więcej niż { $number } pola
        [many] obszar z liczbą { $number } nie może mieć więcej niż { $number } pól
       *[other] obszar z liczbą { $number } nie może mieć więcej niż { $number } pól
    }
no-room = na tak duży obszar nie ma miejsca
unequal = obszary tej samej wielkości nie mogą stykać się bokiem
write = wpisujemy { $number } w { $places }
large =
    zaliczamy { $places } do obszaru większego niż { $number } { $number ->
        [one] pole
        [few] pola
        [many] pól
       *[other] pól
    }
one-way-to-grow = jedna droga wzrostu
room-to-grow = miejsce na wzrost
only-one-number = jedyna liczba
