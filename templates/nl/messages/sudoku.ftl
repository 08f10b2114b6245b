symbol =
    { $symbol ->
        [letter] letter
        [shape] vorm
        [picture] plaatje
       *[digit] cijfer
    }
    .plural =
        { $symbol ->
            [letter] letters
            [shape] vormen
            [picture] plaatjes
           *[digit] cijfers
        }
span = { $first } tot en met { $last }
circle = cirkel
    .definite = de cirkel
square = vierkant
    .definite = het vierkant
triangle = driehoek
    .definite = de driehoek
star = ster
    .definite = de ster
heart = hart
    .definite = het hart
cross = kruis
    .definite = het kruis
sun = zon
    .definite = de zon
moon = maan
    .definite = de maan
fish = vis
    .definite = de vis
apple = appel
    .definite = de appel
boat = boot
    .definite = de boot
umbrella = paraplu
    .definite = de paraplu
