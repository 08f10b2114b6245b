island =
    wyspa { $cell } ma dokładnie { $count } { $count ->
        [one] most
        [few] mosty
        [many] mostów
       *[other] mostów
    }
falls-short = wyspa { $cell } z liczbą { $count } nie dostanie dość mostów od pozostałych sąsiadek
all-joined = żadna grupa wysp nie może zostać bez wyjścia
pair-cut-off = wysp { $first } i { $second } nie wolno odciąć od reszty
group-cut-off = wyspa { $short } nie może zamknąć grupy { $count } wysp odciętej od reszty
needs-a-first = nie ma drugiego mostu bez pierwszego
never-cross = mosty się nie krzyżują
draw-one = rysujemy most od { $first } do { $second }
draw-two = rysujemy dwa mosty od { $first } do { $second }
none = wykluczamy most od { $first } do { $second }
no-second = wykluczamy drugi most od { $first } do { $second }
first = most od { $first } do { $second }
second = drugi most od { $first } do { $second }
count-the-bridges = liczenie mostów
at-least-one = co najmniej jeden
lonely-pair = samotna para
only-way-out = jedyne wyjście
closed-group = zamknięta grupa
