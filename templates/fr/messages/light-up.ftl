walls = les murs ne portent pas d’ampoule
in-sight = deux ampoules entre { $first } et { $second } s’éclaireraient l’une l’autre
must-be-lit = la case { $cell } doit être éclairée
number =
    le { $count } en { $cell } { $count ->
        [0] n’a aucune ampoule
        [one] a exactement une ampoule
       *[other] a exactement { $count } ampoules
    } à côté de lui
corner = le { $count } en { $cell } ne peut pas se passer des deux cases qui bordent l’un de ses coins
put = mettre une ampoule en { $places }
rule-out = exclure { $places }
count-the-bulbs = compter les ampoules
only-one-light = une seule lumière
corner-of-a-number = coin d’un nombre
crowding = encombrement
