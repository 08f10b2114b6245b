targets = Bene: { $good } parole. Molto bene: { $better }. Ottimo: { $best }.
total =
    { $count } { $count ->
        [one] parola
       *[other] parole
    }
hint = Una parola di nove lettere comincia con { $letters }.
