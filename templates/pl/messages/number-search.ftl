ways =
    Liczby biegną { $grade ->
        [easy] w prawo i w dół.
        [medium] w prawo, w dół i na ukos. Uważaj na podobne liczby.
       *[hard] we wszystkie strony, także wspak. Uważaj na podobne liczby.
    }
hint = Liczba { $number } zaczyna się w rzędzie { $row }.
