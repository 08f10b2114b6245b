caption =
    { $count ->
        [one] Hay una mina.
       *[other] Hay { $count } minas.
    }
no-mine = una casilla con número no tiene mina
round =
    el { $count } de { FORM($cell, "at") } { $count ->
        [0] no tiene minas
        [one] tiene exactamente una mina
       *[other] tiene exactamente { $count } minas
    } alrededor
    .if-yes = al { $count } de { FORM($cell, "at") } le quedan las casillas justas para sus minas
    .if-no =
        el { $count } de { FORM($cell, "at") } { $count ->
            [0] no tiene minas alrededor
            [one] ya tiene su mina
           *[other] ya tiene todas sus minas
        }
total = el total de minas debe ser { $count }
    .if-yes = quedan las casillas justas para las minas que faltan
    .if-no = ya están todas las minas
overlap = los números de { $first } y { $second } solo se diferencian por las casillas que no comparten
mark = poner una mina en { $places }
cross = tachar { $places }
count-round = contar alrededor
count-them-all = contarlas todas
two-numbers = comparar dos números
