topic = { $topic }.
ways =
    Wyrazy biegną { $grade ->
        [easy] w prawo i w dół
        [medium] w prawo, w dół i na ukos
       *[hard] we wszystkie strony, także wspak
    }.
hint =
    Jeden z wyrazów ma { $count } { $count ->
        [one] literę
        [few] litery
        [many] liter
       *[other] liter
    } i zaczyna się w rzędzie { $row }.
secret =
    Czytaj rzędami nieużyte litery: { $count ->
        [one] pierwsza tworzy
        [few] pierwsze { $count } tworzą
        [many] pierwszych { $count } tworzy
       *[other] pierwszych { $count } tworzy
    } hasło { $lengths }.
message = Hasło
answer = Hasło: { $message }
example-1 = kot
example-2 = sowa
example-3 = wilk
example-4 = foka
