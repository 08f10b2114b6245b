when-stuck = Si te atascas, busca { $pattern } ({ $technique }); sirve en { FORM($cell, "at") }.
hidden-single = único oculto
naked-single = único candidato
locked-candidates = candidatos bloqueados
    .look-for =
        { $symbol ->
            [letter] una letra que una fila, columna o caja solo admite donde se cruza con otra
            [shape] una figura que una fila, columna o caja solo admite donde se cruza con otra
            [picture] una imagen que una fila, columna o caja solo admite donde se cruza con otra
           *[digit] una cifra que una fila, columna o caja solo admite donde se cruza con otra
        }
common-neighbour = vecina común
    .look-for = una casilla que descartarían todos los lugares que le quedan a una cifra
neighbouring-pair = pareja vecina
    .look-for = dos casillas que deben ser distintas y a las que quedan las mismas dos cifras
naked-pair = par desnudo
    .look-for =
        { $symbol ->
            [letter] dos casillas que deben repartirse las mismas dos letras
            [shape] dos casillas que deben repartirse las mismas dos figuras
            [picture] dos casillas que deben repartirse las mismas dos imágenes
           *[digit] dos casillas que deben repartirse las mismas dos cifras
        }
naked-triple = trío desnudo
    .look-for =
        { $symbol ->
            [letter] tres casillas que deben repartirse las mismas tres letras
            [shape] tres casillas que deben repartirse las mismas tres figuras
            [picture] tres casillas que deben repartirse las mismas tres imágenes
           *[digit] tres casillas que deben repartirse las mismas tres cifras
        }
hidden-pair = par oculto
    .look-for =
        { $symbol ->
            [letter] dos letras que solo caben en las mismas dos casillas
            [shape] dos figuras que solo caben en las mismas dos casillas
            [picture] dos imágenes que solo caben en las mismas dos casillas
           *[digit] dos cifras que solo caben en las mismas dos casillas
        }
hidden-triple = trío oculto
    .look-for =
        { $symbol ->
            [letter] tres letras que solo caben en las mismas tres casillas
            [shape] tres figuras que solo caben en las mismas tres casillas
            [picture] tres imágenes que solo caben en las mismas tres casillas
           *[digit] tres cifras que solo caben en las mismas tres casillas
        }
x-wing = x-wing
    .look-for =
        { $symbol ->
            [letter] una letra cuyos lugares en dos líneas forman un rectángulo
            [shape] una figura cuyos lugares en dos líneas forman un rectángulo
            [picture] una imagen cuyos lugares en dos líneas forman un rectángulo
           *[digit] una cifra cuyos lugares en dos líneas forman un rectángulo
        }
swordfish = pez espada
    .look-for =
        { $symbol ->
            [letter] una letra cuyos lugares en tres líneas caen en otras tres que las cruzan
            [shape] una figura cuyos lugares en tres líneas caen en otras tres que las cruzan
            [picture] una imagen cuyos lugares en tres líneas caen en otras tres que las cruzan
           *[digit] una cifra cuyos lugares en tres líneas caen en otras tres que las cruzan
        }
xy-wing = xy-wing
    .look-for =
        { $symbol ->
            [letter] una casilla con dos letras posibles, cada una de las cuales obliga a poner cerca la misma letra
            [shape] una casilla con dos figuras posibles, cada una de las cuales obliga a poner cerca la misma figura
            [picture] una casilla con dos imágenes posibles, cada una de las cuales obliga a poner cerca la misma imagen
           *[digit] una casilla con dos cifras posibles, cada una de las cuales obliga a poner cerca la misma cifra
        }
xyz-wing = xyz-wing
    .look-for =
        { $symbol ->
            [letter] una casilla con tres letras posibles, cada una de las cuales descarta cerca la misma letra
            [shape] una casilla con tres figuras posibles, cada una de las cuales descarta cerca la misma figura
            [picture] una casilla con tres imágenes posibles, cada una de las cuales descarta cerca la misma imagen
           *[digit] una casilla con tres cifras posibles, cada una de las cuales descarta cerca la misma cifra
        }
one-digit-chain =
    { $symbol ->
        [letter] cadena de una letra
        [shape] cadena de una figura
        [picture] cadena de una imagen
       *[digit] cadena de una cifra
    }
    .look-for =
        { $symbol ->
            [letter] una serie de alternativas entre dos lugares para una misma letra
            [shape] una serie de alternativas entre dos lugares para una misma figura
            [picture] una serie de alternativas entre dos lugares para una misma imagen
           *[digit] una serie de alternativas entre dos lugares para una misma cifra
        }
short-chain = cadena corta
    .look-for = una serie corta de alternativas entre dos opciones
chain = cadena
    .look-for = una serie de alternativas entre dos opciones
long-chain = cadena larga
    .look-for = una serie larga de alternativas entre dos opciones
one-cell-left-over = sobra una casilla
    .look-for = filas, columnas o una caja cubiertas por jaulas enteras, salvo una casilla
cells-left-over = sobran casillas
    .look-for = filas, columnas o una caja cubiertas por jaulas enteras, salvo unas pocas casillas
cage-combinations = combinaciones de la jaula
cage-pair = par en la jaula
cage-arrangements = repartos de la jaula
    .look-for = una jaula grande en la que tus anotaciones encajan de pocas maneras
cage-claim = cifra obligada de la jaula
    .look-for = una cifra que una jaula necesita y que por eso quita a las casillas de su línea
sign = signo
edge-clue = pista del borde
last-towers = últimas torres
line-of-sight = línea de visión
    .look-for = una pista que, con las torres ya puestas, se cumple de pocas maneras
line-arrangements = repartos de la línea
    .look-for = una pista que, con tus anotaciones, se cumple de pocas maneras
fitting-combinations = combinaciones que encajan
    .look-for = una suma a la que tus anotaciones quitan combinaciones
cage-triple = trío en la jaula
    .look-for = una jaula cuyas tres últimas casillas encajan de pocas maneras
run-combinations = combinaciones del tramo
run-pair = par en el tramo
run-triple = trío en el tramo
    .look-for = un tramo cuyas tres últimas casillas encajan de pocas maneras
run-arrangements = repartos del tramo
    .look-for = un tramo largo en el que tus anotaciones encajan de pocas maneras
