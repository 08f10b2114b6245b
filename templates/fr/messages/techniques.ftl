when-stuck = Si tu bloques, cherche { $pattern } ({ $technique }) ; cela aide en { $cell }.
hidden-single = singleton caché
naked-single = singleton nu
locked-candidates = candidats verrouillés
    .look-for =
        { $symbol ->
            [letter] une lettre
            [shape] une forme
            [picture] une image
           *[digit] un chiffre
        } qu’une ligne, une colonne ou un bloc confine à son intersection avec un autre
common-neighbour = voisine commune
    .look-for = une case qu’excluraient toutes les places restantes d’un chiffre
neighbouring-pair = paire voisine
    .look-for = deux cases qui doivent différer et où restent les deux mêmes chiffres
naked-pair = paire nue
    .look-for =
        deux cases qui doivent se partager les deux mêmes { $symbol ->
            [letter] lettres
            [shape] formes
            [picture] images
           *[digit] chiffres
        }
naked-triple = triplet nu
    .look-for =
        trois cases qui doivent se partager les trois mêmes { $symbol ->
            [letter] lettres
            [shape] formes
            [picture] images
           *[digit] chiffres
        }
hidden-pair = paire cachée
    .look-for =
        deux { $symbol ->
            [letter] lettres
            [shape] formes
            [picture] images
           *[digit] chiffres
        } qui ne vont que dans les deux mêmes cases
hidden-triple = triplet caché
    .look-for =
        trois { $symbol ->
            [letter] lettres
            [shape] formes
            [picture] images
           *[digit] chiffres
        } qui ne vont que dans les trois mêmes cases
x-wing = X-wing
    .look-for =
        { $symbol ->
            [letter] une lettre
            [shape] une forme
            [picture] une image
           *[digit] un chiffre
        } dont les places dans deux rangées forment un rectangle
swordfish = espadon
    .look-for =
        { $symbol ->
            [letter] une lettre
            [shape] une forme
            [picture] une image
           *[digit] un chiffre
        } dont les places dans trois rangées sont sur trois rangées perpendiculaires
xy-wing = XY-wing
    .look-for =
        une case où restent deux { $symbol ->
            [letter] lettres
            [shape] formes
            [picture] images
           *[digit] chiffres
        } qui imposent tout près { $symbol ->
            [letter] la même lettre
            [shape] la même forme
            [picture] la même image
           *[digit] le même chiffre
        }
xyz-wing = XYZ-wing
    .look-for =
        une case où restent trois { $symbol ->
            [letter] lettres
            [shape] formes
            [picture] images
           *[digit] chiffres
        } qui excluent tout près { $symbol ->
            [letter] la même lettre
            [shape] la même forme
            [picture] la même image
           *[digit] le même chiffre
        }
one-digit-chain =
    chaîne à { $symbol ->
        [letter] une lettre
        [shape] une forme
        [picture] une image
       *[digit] un chiffre
    }
    .look-for =
        une suite de places « l’une ou l’autre » pour { $symbol ->
            [letter] une lettre
            [shape] une forme
            [picture] une image
           *[digit] un chiffre
        }
short-chain = chaîne courte
    .look-for = une courte suite de choix « l’un ou l’autre »
chain = chaîne
    .look-for = une suite de choix « l’un ou l’autre »
long-chain = chaîne longue
    .look-for = une longue suite de choix « l’un ou l’autre »
one-cell-left-over = une case restante
    .look-for = des lignes, des colonnes ou un bloc que des cages entières couvrent à une case près
cells-left-over = cases restantes
    .look-for = des lignes, des colonnes ou un bloc que des cages entières couvrent à quelques cases près
cage-combinations = combinaisons d’une cage
cage-pair = paire d’une cage
cage-arrangements = dispositions d’une cage
    .look-for = une grande cage où tes candidats ne tiennent que de quelques façons
cage-claim = chiffre réservé
    .look-for = un chiffre indispensable à une cage, qu’elle retire donc aux cases alignées avec elle
sign = signe
edge-clue = indice du bord
last-towers = dernières tours
line-of-sight = ligne de vue
    .look-for = un indice que les tours déjà bâties ne laissent respecter que de quelques façons
line-arrangements = dispositions d’une rangée
    .look-for = un indice que tes candidats ne laissent respecter que de quelques façons
fitting-combinations = combinaisons compatibles
    .look-for = une somme dont tes candidats réduisent les combinaisons
cage-triple = triplet d’une cage
    .look-for = une cage dont les trois dernières cases ne se remplissent que de quelques façons
run-combinations = combinaisons d’une série
run-pair = paire d’une série
run-triple = triplet d’une série
    .look-for = une série dont les trois dernières cases ne se remplissent que de quelques façons
run-arrangements = dispositions d’une série
    .look-for = une longue série où tes candidats ne tiennent que de quelques façons
