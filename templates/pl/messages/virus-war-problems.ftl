task =
    X wygrywa w { $turns ->
        [1] jednej turze
       *[2] dwóch turach
    }; tura to { $actions } { $actions ->
        [one] akcja
        [few] akcje
        [many] akcji
       *[other] akcji
    }.
hint = Jedno z pól to { $cell }.
plays = X gra { $cells }.
best-defence = Najlepsza obrona O to { $defence }; wtedy X gra { $cells }.
if-then = Na { $defence } X odpowiada { $cells }.
same-finishes =
    { $count ->
        [1] To samo zakończenie wygrywa po każdej innej odpowiedzi.
       *[other] Po każdej innej odpowiedzi wygrywa jedno z tych zakończeń.
    }
others-lose = Pozostałe odpowiedzi też przegrywają.
tempting =
    Kusi ruch { $cells }, ale wtedy O { $turns ->
        [1] może jeszcze zagrać { $defence }
       *[2] gra { $defence } i X nie wygra w następnej turze
    }.
few-left = O może zagrać już tylko { $cells }.
none-left = O nie ma już gdzie zagrać.
wins = Tura wymaga { $actions } akcji, więc X wygrywa.
other-budget =
    W zasadach gry tura to { $actions } { $actions ->
        [one] akcja
        [few] akcje
        [many] akcji
       *[other] akcji
    }, a tu ich liczbę podaje każde zadanie.
other-neighbours =
    W zasadach gry pola sąsiadują { $neighbours ->
        [4] tylko bokiem
       *[8] także rogiem
    }, a tu jest inaczej.
other-supply =
    W zasadach gry atak musi łączyć się z { $supply ->
        [base] twoją bazą
       *[any-mark] dowolnym twoim wirusem
    }, a tu jest inaczej.
