hint-row = Rij { $number } heeft maar één leeg vakje, dus begin daar.
hint-column = Kolom { $number } heeft maar één leeg vakje, dus begin daar.
remainder = { $quotient } r { $remainder }
left-over = r { $remainder }
hint-division = Kijk bij som 1 eerst hoe vaak { $divisor } in { $part } past.
gap-left =
    { $operation ->
        [add] Trek bij som 1 het tweede getal van de uitkomst af.
        [subtract] Tel bij som 1 het tweede getal bij de uitkomst op.
        [multiply] Deel bij som 1 de uitkomst door het tweede getal.
       *[divide] Vermenigvuldig bij som 1 de uitkomst met het tweede getal.
    }
gap-right =
    { $operation ->
        [add] Trek bij som 1 het eerste getal van de uitkomst af.
        [subtract] Trek bij som 1 de uitkomst van het eerste getal af.
        [multiply] Deel bij som 1 de uitkomst door het eerste getal.
       *[divide] Deel bij som 1 het eerste getal door de uitkomst.
    }
times = ×
divided-by = :
long-division = line
