line =
    { $line } { $count ->
        [0] n’a aucune tente
        [one] a une tente
       *[other] a { $count } tentes
    }
tree = l’arbre en { $cell } a besoin de sa propre tente
tent = une tente en { $short } a besoin de son propre arbre
beside-a-tree = une tente se dresse à côté d’un arbre
apart = les tentes ne se touchent jamais
just-room = { $line } doit loger { $count } tentes espacées
touches-next =
    { $line } doit garder de la place pour { $count ->
        [one] une tente qui n’en touche
       *[other] { $count } tentes qui n’en touchent
    } aucune autre
total = il y a autant de tentes que d’arbres, { $count } en tout
corner = les deux places restantes pour la tente de l’arbre en { $cell } touchent une même case
pitch = planter une tente en { $places }
cross-out = barrer { $places }
pair = associer l’arbre en { $first } à une tente en { $second }
count-the-tents = compter les tentes
no-touching = pas de contact
a-tent-for-each-tree = une tente par arbre
packed-line = rangée pleine
corner-of-a-tree = coin d’un arbre
the-next-line = la rangée voisine
count-the-trees = compter les arbres
