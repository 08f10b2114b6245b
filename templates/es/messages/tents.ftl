line =
    { $line } tiene { $count } { $count ->
        [one] tienda
       *[other] tiendas
    }
tree = el árbol de { FORM($cell, "at") } necesita su propia tienda
tent = una tienda en { FORM($short, "at") } necesita su propio árbol
beside-a-tree = cada tienda está junto a un árbol
apart = las tiendas nunca se tocan
just-room = en { $line } deben caber { $count } tiendas con huecos entre ellas
touches-next =
    { $line } debe guardar sitio para { $count } { $count ->
        [one] tienda que no toque
       *[other] tiendas que no toquen
    } ninguna otra
total = hay tantas tiendas como árboles, { $count } en total
corner = los dos lugares que quedan para la tienda del árbol de { FORM($cell, "at") } tocan una misma casilla
pitch = poner una tienda en { $places }
cross-out = tachar { $places }
pair = emparejar el árbol de { $first } con una tienda en { $second }
count-the-tents = contar las tiendas
no-touching = sin tocarse
a-tent-for-each-tree = una tienda por árbol
packed-line = línea repleta
corner-of-a-tree = esquina de un árbol
the-next-line = la línea de al lado
count-the-trees = contar los árboles
