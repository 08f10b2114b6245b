figures = { $hour }{ "\u00a0" }h{ "\u00a0" }{ $minute }
separator = h
oclock = { FORM($hour, "hour") }
    .below = pile
quarter-past = { FORM($hour, "hour") }
    .below = et quart
half-past = { FORM($hour, "hour") }
    .below = { FORM($hour, "half") }
quarter-to = { FORM($next, "hour") }
    .below = moins le quart
past = { FORM($hour, "hour") }
    .below = { $minutes }
to = { FORM($next, "hour") }
    .below = moins { $minutes }
minutes-past = { FORM($hour, "hour") }
    .below = { $minutes }
minutes-to = { FORM($next, "hour") }
    .below = moins { $minutes }
number =
    { $number ->
        [1] une
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
        [11] onze
        [12] douze
        [13] treize
        [14] quatorze
        [15] quinze
        [16] seize
        [17] dix-sept
        [18] dix-huit
        [19] dix-neuf
        [20] vingt
        [21] vingt et une
        [22] vingt-deux
        [23] vingt-trois
        [24] vingt-quatre
        [25] vingt-cinq
        [26] vingt-six
        [27] vingt-sept
        [28] vingt-huit
        [29] vingt-neuf
       *[30] trente
    }
    .form-hour =
        { $number ->
            [1] une heure
            [12] midi
           *[other] { number } heures
        }
    .form-half =
        { $number ->
            [12] et demi
           *[other] et demie
        }
hint-read =
    { $minute ->
        [0] Sur l’horloge 1, la petite aiguille est pile sur le { $hour }.
       *[other] Sur l’horloge 1, la petite aiguille a dépassé le { $hour } sans atteindre le { $next }.
    }
hint-draw =
    { $minute ->
        [0] Sur l’horloge 1, dessine la petite aiguille pile sur le { $hour }.
       *[other] Sur l’horloge 1, dessine la petite aiguille entre le { $hour } et le { $next }.
    }
