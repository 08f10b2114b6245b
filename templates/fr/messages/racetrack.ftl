driver = Pilote
moves = Coups
par = Record : { $count } coups. Impossible de faire moins.
lap = Un tour possible en { $count } coups.
hint = Dans notre tour, le plus long coup couvre { $count } carreaux, à l’horizontale ou à la verticale.
