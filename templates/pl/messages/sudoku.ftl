symbol =
    { $symbol ->
        [letter] literę
        [shape] figurę
        [picture] obrazek
       *[digit] cyfrę
    }
    .plural =
        { $symbol ->
            [letter] litery
            [shape] figury
            [picture] obrazki
           *[digit] cyfry
        }
span = od { $first } do { $last }
circle = koło
    .definite = koło
square = kwadrat
    .definite = kwadrat
triangle = trójkąt
    .definite = trójkąt
star = gwiazda
    .definite = gwiazda
heart = serce
    .definite = serce
cross = krzyżyk
    .definite = krzyżyk
sun = słońce
    .definite = słońce
moon = księżyc
    .definite = księżyc
fish = ryba
    .definite = ryba
apple = jabłko
    .definite = jabłko
boat = łódka
    .definite = łódka
umbrella = parasol
    .definite = parasol
