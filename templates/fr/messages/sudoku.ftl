symbol =
    { $symbol ->
        [letter] une lettre
        [shape] une forme
        [picture] une image
       *[digit] un chiffre
    }
    .plural =
        { $symbol ->
            [letter] lettres
            [shape] formes
            [picture] images
           *[digit] chiffres
        }
span = de { $first } à { $last }
circle = rond
    .definite = le rond
square = carré
    .definite = le carré
triangle = triangle
    .definite = le triangle
star = étoile
    .definite = l’étoile
heart = cœur
    .definite = le cœur
cross = croix
    .definite = la croix
sun = soleil
    .definite = le soleil
moon = lune
    .definite = la lune
fish = poisson
    .definite = le poisson
apple = pomme
    .definite = la pomme
boat = bateau
    .definite = le bateau
umbrella = parapluie
    .definite = le parapluie
