two = la pièce en { $cell } a exactement deux cases noires
partner = une case noire en { $cell } a besoin d’une voisine noire
no-three = trois cases noires ne sont jamais reliées
two-in-a-room = deux par pièce
make-dominoes = former des dominos
no-room = pas de place pour un domino
