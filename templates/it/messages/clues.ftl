step = { $lead }, { $outcomes }.
no-fit = { $lead }, in { $cells } non va bene niente
no-signs = Mancano i segni: una gabbia può essere un’addizione, una sottrazione, una moltiplicazione o una divisione.
sum = per avere somma { $target }
difference = per avere differenza { $target }
product = per avere prodotto { $target }
quotient = perché una cifra sia { $target } volte l’altra
any-sign = per ottenere { $target } con un segno qualsiasi
one-cell = essendo una gabbia di una casella
across = per fare { $target } in orizzontale
down = per fare { $target } in verticale
less-than = poiché { $first } è minore di { $second }
left-over = poiché il totale { FORM($zone, "di") } è { $total } e lì le gabbie lasciano { $rest } per { $cells }
towers =
    per vedere { $count } { $count ->
        [one] torre
       *[other] torri
    } { $side ->
        [top] dall’alto nella colonna { $number }
        [bottom] dal basso nella colonna { $number }
        [left] da sinistra nella riga { $number }
       *[right] da destra nella riga { $number }
    }
must-be = in { $cells } deve esserci { $digits }
can-only-be = in { $cells } può esserci solo { $digits }
cannot-be = in { $cells } non può esserci { $digits }
outcomes = { $before }; { $next }
claim =
    la gabbia in { $cage } ha bisogno di { $digits } { FORM($house, "in") }, quindi il resto { FORM($house, "di") } non può avere { $count ->
        [one] quella cifra
       *[other] quelle cifre
    }.
