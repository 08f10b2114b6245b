hint-row = La ligne { $number } n’a qu’un trou : commence par là.
hint-column = La colonne { $number } n’a qu’un trou : commence par là.
remainder = { $quotient } r { $remainder }
left-over = r { $remainder }
hint-division = Au calcul 1, demande-toi d’abord : dans { $part }, combien de fois { $divisor } ?
gap-left =
    Au calcul 1, { $operation ->
        [add] enlève le second nombre au résultat.
        [subtract] ajoute le second nombre au résultat.
        [multiply] divise le résultat par le second nombre.
       *[divide] multiplie le résultat par le second nombre.
    }
gap-right =
    Au calcul 1, { $operation ->
        [add] enlève le premier nombre au résultat.
        [subtract] enlève le résultat au premier nombre.
        [multiply] divise le résultat par le premier nombre.
       *[divide] divise le premier nombre par le résultat.
    }
times = ×
divided-by = ÷
long-division = corner
