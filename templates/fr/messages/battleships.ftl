line =
    { $line } { $count ->
        [0] n’a aucune case de navire
        [one] a exactement une case de navire
       *[other] a exactement { $count } cases de navire
    }
    .if-yes = { $line } a besoin de toutes ses cases restantes pour arriver à { $count }
    .if-no =
        { $line } { $count ->
            [0] n’a aucune case de navire
            [one] a déjà sa seule case de navire
           *[other] a déjà ses { $count } cases de navire
        }
piece = la forme du morceau en { $cell } montre où son navire continue
apart = les navires ne se touchent jamais, même par un coin
must-fit = il y a de l’eau en { $cell } si aucun navire manquant n’y tient
    .if-yes = le morceau en { $cell } ne peut appartenir à un navire manquant que d’une façon
    .if-no = aucun navire manquant ne peut passer en { $cell }
fleet-has =
    la flotte a { $count ->
        [one] un navire
       *[other] { $count } navires
    } de longueur { $length }
    .if-yes =
        il reste tout juste la place pour { $count ->
            [one] le navire
           *[other] les { $count } navires
        } de longueur { $length }
fill = noircir { $places }
water = mettre de l’eau en { $places }
moor = placer { $places }
berth =
    { $count ->
        [one] un navire d’une case en { $first }
       *[other] un navire de { $first } à { $second }
    }
count-the-line = compter la rangée
shape-of-a-piece = forme d’un morceau
no-touching = pas de contact
what-fits-here = ce qui tient ici
room-for-a-ship = place pour un navire
