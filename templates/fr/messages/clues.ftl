step = { $lead }, { $outcomes }.
no-fit = { $lead }, rien ne convient en { $cells }
no-signs = Les signes sont cachés : une cage peut additionner, soustraire, multiplier ou diviser.
sum = pour une somme de { $target }
difference = pour une différence de { $target }
product = pour un produit de { $target }
quotient = pour qu’un chiffre vaille { $target } fois l’autre
any-sign = pour faire { $target }, quel que soit le signe
one-cell = comme la cage n’a qu’une case
across = pour faire { $target } horizontalement
down = pour faire { $target } verticalement
less-than = comme { $first } vaut moins que { $second }
left-over = comme le total dans { $zone } est de { $total } et que les cages y laissent { $rest } pour { $cells }
towers =
    pour voir { $count } { $count ->
        [one] tour
       *[other] tours
    } depuis { $side ->
        [top] le haut de la colonne { $number }
        [bottom] le bas de la colonne { $number }
        [left] la gauche de la ligne { $number }
       *[right] la droite de la ligne { $number }
    }
must-be =
    { $cells } { $count ->
        [one] doit
       *[other] doivent
    } valoir { $digits }
can-only-be =
    { $cells } ne { $count ->
        [one] peut
       *[other] peuvent
    } valoir que { $digits }
cannot-be =
    { $cells } ne { $count ->
        [one] peut
       *[other] peuvent
    } pas valoir { $digits }
outcomes = { $before } ; { $next }
claim =
    la cage en { $cage } a besoin de { $digits } dans { $house } : { $count ->
        [one] ce chiffre ne peut
       *[other] ces chiffres ne peuvent
    } pas aller ailleurs dans { $house }.
