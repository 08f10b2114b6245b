reach = la case { $cell } a besoin d’un point qui l’atteigne, elle et la case opposée
one-each = une case n’appartient qu’à une galaxie
joined = une galaxie est d’un seul tenant
give = donner { $places }
deny = renoncer à donner { $places }
claim =
    { $first } et sa jumelle { $second } au point situé { $count ->
        [1] en { $one }
       *[other] entre { $one } et { $other }
    }
only-one-dot = un seul point
long-reach = longue portée
cut-off = coupée de son point
only-way-home = seul chemin du retour
