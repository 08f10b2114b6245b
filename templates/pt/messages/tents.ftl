line =
    { $line } tem { $count } { $count ->
        [1] barraca
       *[other] barracas
    }
tree = a árvore { FORM($cell, "de") } precisa de uma barraca só dela
tent = uma barraca { FORM($short, "em") } precisa de uma árvore só dela
beside-a-tree = cada barraca fica ao lado de uma árvore
apart = as barracas nunca se tocam
just-room = { FORM($line, "em") } devem caber { $count } barracas com espaço entre elas
touches-next =
    { $line } deve guardar espaço para { $count } { $count ->
        [one] barraca que não toque
       *[other] barracas que não toquem
    } nenhuma outra
total = há tantas barracas quantas árvores, { $count } ao todo
corner = os dois lugares que restam para a barraca da árvore { FORM($cell, "de") } tocam uma mesma casa
pitch = armar uma barraca { FORM($places, "em") }
cross-out = riscar { $places }
pair = ligar a árvore { FORM($first, "de") } a uma barraca { FORM($second, "em") }
count-the-tents = contar as barracas
no-touching = sem se tocar
a-tent-for-each-tree = uma barraca por árvore
packed-line = linha lotada
corner-of-a-tree = canto de uma árvore
the-next-line = a linha ao lado
count-the-trees = contar as árvores
