sides =
    le { $count } en { $cell } { $count ->
        [0] n’a aucun trait
        [1] a exactement un trait
        [2] a exactement deux traits
        [3] a exactement trois traits
       *[4] a quatre traits
    }
cornered-3 = dans un coin sans issue, le 3 en { $cell } prend les deux côtés
cornered-1 = dans un coin sans issue, le 1 en { $cell } ne prend aucun des deux côtés
meets-3 = un trait qui arrive à un coin du 3 en { $cell } s’y engage et prend les deux côtés opposés
meets-1 = un trait qui doit s’engager dans un coin du 1 en { $cell } laisse vides les côtés opposés
past = les traits du { $count } en { $cell } doivent se prolonger à ses coins
threes = les 3 en { $first } et { $second } ont besoin de leurs côtés extérieurs
dot =
    { $corner ->
        [top-left] haut à gauche
        [top-right] haut à droite
        [bottom-left] bas à gauche
       *[bottom-right] bas à droite
    } de { $short }
draw = tracer un trait { $places }
cross = mettre une croix { $places }
above = au-dessus de { $short }
below = sous { $short }
left-of = à gauche de { $short }
right-of = à droite de { $short }
the-side = le côté { $side }
count-the-sides = compter les côtés
clue-in-a-corner = chiffre dans un coin
around-a-clue = autour d’un chiffre
two-threes = deux 3
line-meets-a-clue = un trait rencontre un chiffre
