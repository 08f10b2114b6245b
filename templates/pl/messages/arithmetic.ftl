hint-row = W rzędzie { $number } jest tylko jedna luka, więc zacznij od niego.
hint-column = W kolumnie { $number } jest tylko jedna luka, więc zacznij od niej.
remainder = { $quotient } r { $remainder }
left-over = r { $remainder }
hint-division = W działaniu 1 sprawdź najpierw, ile razy { $divisor } mieści się w { $part }.
gap-left =
    W działaniu 1 { $operation ->
        [add] odejmij drugą liczbę od wyniku
        [subtract] dodaj drugą liczbę do wyniku
        [multiply] podziel wynik przez drugą liczbę
       *[divide] pomnóż wynik przez drugą liczbę
    }.
gap-right =
    W działaniu 1 { $operation ->
        [add] odejmij pierwszą liczbę od wyniku
        [subtract] odejmij wynik od pierwszej liczby
        [multiply] podziel wynik przez pierwszą liczbę
       *[divide] podziel pierwszą liczbę przez wynik
    }.
times = ·
divided-by = :
long-division = over
