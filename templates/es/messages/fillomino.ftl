one-each = cada casilla lleva un solo número
fits = { $cell } necesita un número cuya región quepa ahí
only = solo un tamaño de región puede alcanzar { $cell } o caber ahí
grows = una región de { $number } solo puede crecer por un lado
grows-at = la región del { $count } de { FORM($short, "at") } solo puede crecer por un lado
needs =
    una región de { $number } necesita sitio para { $number } { $number ->
        [one] casilla
       *[other] casillas
    }
too-big =
    { $number ->
        [1] dos unos no pueden compartir un lado
       *[other] una región de { $number } no puede tener más de { $number } casillas
    }
no-room = no hay sitio para una región tan grande
unequal = dos regiones del mismo tamaño no pueden compartir un lado
write = escribir { $number } en { $places }
large =
    incluir { $places } en una región de más de { $number } { $number ->
        [one] casilla
       *[other] casillas
    }
one-way-to-grow = por dónde crecer
room-to-grow = sitio para crecer
only-one-number = un solo número
