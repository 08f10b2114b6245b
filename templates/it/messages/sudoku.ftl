symbol =
    { $symbol ->
        [letter] lettera
        [shape] forma
        [picture] figura
       *[digit] cifra
    }
    .plural =
        { $symbol ->
            [letter] lettere
            [shape] forme
            [picture] figure
           *[digit] cifre
        }
span = da { $first } a { $last }
circle = cerchio
    .definite = il cerchio
square = quadrato
    .definite = il quadrato
triangle = triangolo
    .definite = il triangolo
star = stella
    .definite = la stella
heart = cuore
    .definite = il cuore
cross = croce
    .definite = la croce
sun = sole
    .definite = il sole
moon = luna
    .definite = la luna
fish = pesce
    .definite = il pesce
apple = mela
    .definite = la mela
boat = barca
    .definite = la barca
umbrella = ombrello
    .definite = l’ombrello
