task =
    { $player } { FORM($player, "number") ->
        [plural] zaczynają i wygrywają
       *[singular] zaczyna i wygrywa
    }.
hint =
    Do wygranej potrzeba { $count } { $count ->
        [one] ruchu
        [few] ruchów
        [many] ruchów
       *[other] ruchów
    }. Spróbuj { $moves }.
plays =
    { $player } { FORM($player, "number") ->
        [plural] grają
       *[singular] gra
    } { $move }.
    .supposed =
        Załóżmy, że { $player } { FORM($player, "number") ->
            [plural] grają
           *[singular] gra
        } { $move }.
draws = { $player } rysuje { $move }.
    .supposed = Załóżmy, że { $player } rysuje { $move }.
shades = { $player } zamalowuje { $move }.
    .supposed = Załóżmy, że { $player } zamalowuje { $move }.
others-draw = Najlepsze z pozostałych ruchów dają tylko remis: { $moves }.
others-lose = Każdy inny ruch przegrywa.
may-go-on = Dalej może być tak: { $turns }.
turn = { $player } { $move }
fork = To dwie groźby naraz: { $moves }. Zablokować można tylko jedną.
tic-tac-toe = To daje trzy w rzędzie.
hex = Czarne brzegi są połączone.
sim = Teraz każda linia daje Przerywanemu trójkąt.
domineering = Poziomy nie ma już miejsca.
cram = Drugi nie ma już miejsca.
notakto = Teraz każdy krzyżyk Drugiego zamyka ostatnią planszę.
col = Jasny nie ma już żadnego obszaru.
