caption =
    { $count } { $count ->
        [one] estrella
       *[other] estrellas
    } por fila, columna y región
apart = las estrellas nunca se tocan
line =
    { $line } lleva { $count } { $count ->
        [one] estrella
       *[other] estrellas
    }
region =
    la región de { FORM($cell, "at") } lleva { $count } { $count ->
        [one] estrella
       *[other] estrellas
    }
line-spread = { $line } lleva { $count } estrellas, y en { $first } y { $second } solo cabe una
region-spread = la región de { FORM($short, "at") } lleva { $count } estrellas, y en el cuadrado de { $first } a { $second } solo cabe una
two-lines = en { $lines } deben caber { $count } estrellas que no se toquen
take-all =
    { $count ->
        [1] una región que solo tiene sitio en { $lines } se lleva
       *[other] { $count } regiones que solo tienen sitio en { $lines } se llevan
    } todas las estrellas de ahí
come-from =
    todas las estrellas de { $lines } deben ser de { $count ->
        [1] una sola región
       *[other] { $count } regiones
    }
no-more = las regiones cuyas estrellas no caben todas fuera de { $lines } se llevan todas las de ahí
no-fewer = cada región debe poner todas las estrellas que pueda en { $lines }
overhang =
    las estrellas que tienen fuera las regiones situadas sobre todo en { $lines } son { $count ->
        [0] tantas como
       *[other] { $count } { $more ->
            [in] menos
           *[out] más
        } que
    } las que tienen dentro las demás regiones
put = poner una estrella en { $places }
cross-out = tachar { $places }
no-touching = sin tocarse
count-the-stars = contar las estrellas
region-in-a-line = región en una línea
tight-fit = sitio justo
crowding = falta de sitio
regions-in-a-band = regiones en una franja
ins-and-outs = entradas y salidas
room-in-a-band = sitio en una franja
two-lines-together = dos líneas juntas
