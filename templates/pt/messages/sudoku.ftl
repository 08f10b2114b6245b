symbol =
    { $symbol ->
        [letter] letra
        [shape] forma
        [picture] figura
       *[digit] número
    }
    .plural =
        { $symbol ->
            [letter] letras
            [shape] formas
            [picture] figuras
           *[digit] números
        }
span = de { $first } a { $last }
circle = círculo
    .definite = o círculo
square = quadrado
    .definite = o quadrado
triangle = triângulo
    .definite = o triângulo
star = estrela
    .definite = a estrela
heart = coração
    .definite = o coração
cross = cruz
    .definite = a cruz
sun = sol
    .definite = o sol
moon = lua
    .definite = a lua
fish = peixe
    .definite = o peixe
apple = maçã
    .definite = a maçã
boat = barco
    .definite = o barco
umbrella = guarda-chuva
    .definite = o guarda-chuva
