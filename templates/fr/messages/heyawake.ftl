count =
    la pièce en { $cell } { $count ->
        [0] n’a aucune case noire
        [one] a exactement une case noire
       *[other] a exactement { $count } cases noires
    }
packed = la pièce en { $cell } doit loger { $count } cases noires qui ne se touchent pas
cases = toutes les façons de remplir la pièce en { $cell } qui résistent à un essai sont d’accord
line = une rangée blanche de { $first } à { $second } traverserait deux murs
count-the-room = compter la pièce
every-other-cell = une case sur deux
three-rooms = jamais deux murs
tight-room = pièce étroite
case-by-case = cas par cas
