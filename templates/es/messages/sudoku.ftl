symbol =
    { $symbol ->
        [letter] letra
        [shape] figura
        [picture] imagen
       *[digit] cifra
    }
    .plural =
        { $symbol ->
            [letter] letras
            [shape] figuras
            [picture] imágenes
           *[digit] cifras
        }
span = de { $first } a { $last }
circle = círculo
    .definite = el círculo
square = cuadrado
    .definite = el cuadrado
triangle = triángulo
    .definite = el triángulo
star = estrella
    .definite = la estrella
heart = corazón
    .definite = el corazón
cross = cruz
    .definite = la cruz
sun = sol
    .definite = el sol
moon = luna
    .definite = la luna
fish = pez
    .definite = el pez
apple = manzana
    .definite = la manzana
boat = barco
    .definite = el barco
umbrella = paraguas
    .definite = el paraguas
