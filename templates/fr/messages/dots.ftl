score =
    Noir a capturé { $black } { $black ->
        [one] point
       *[other] points
    } et Blanc { $white }.
score-after =
    Après { $moves } { $moves ->
        [one] coup
       *[other] coups
    }, Noir a capturé { $black } { $black ->
        [one] point
       *[other] points
    } et Blanc { $white }.
task =
    Noir capture en { $moves ->
        [1] un coup
        [2] deux coups
       *[3] trois coups
    }.
task-save =
    Sauve { $count ->
        [one] le point encadré
       *[other] les points encadrés
    } ({ $moves } { $moves ->
        [one] coup
       *[other] coups
    }).
hint = Attaque le point blanc en { $point }.
hint-reply = C’est le point joué en réponse par Blanc qui sera capturé.
hint-save = Trouve le coup par lequel Blanc attaquerait.
hint-not = Un point en { $point } ne suffit pas.
tries = Blanc essaie { $point }.
passes = Blanc n’y peut rien.
takes =
    Blanc joue { $point } et capture { $count } { $count ->
        [one] point
       *[other] points
    }.
captures =
    Noir joue { $point } et capture { $count } { $count ->
        [one] point
       *[other] points
    }.
threatens = Noir joue { $point } et menace de fermer une chaîne en { $threats }.
quiet = Noir joue { $point }, un coup calme qui laisse à Blanc trop de choses à défendre.
saves = Noir joue { $point }, ce qui pare la menace en { $threat }.
saves-first = Noir joue { $point }, là où Blanc menaçait de jouer.
saves-by-capture =
    Noir joue { $point } et capture { $count } { $count ->
        [one] point
       *[other] points
    }, ce qui pare la menace en { $threat }.
no-attack = Blanc n’a plus d’attaque rapide.
attacks = Blanc attaque en { $point }.
holds = Noir répond { $point } et reste libre.
idea-threat = Noir joue { $point } et menace { $plans }. { $result }
idea-quiet = Noir joue le coup calme { $point }, qui prépare { $plans }. { $result }
result =
    La suite montrée gagne { $count } { $count ->
        [one] point
       *[other] points
    }.
result-sacrifice =
    Noir sacrifie { $lost } { $lost ->
        [one] point
       *[other] points
    } et en capture { $count }.
if-captures =
    Si Blanc essaie { $tries }, alors { $point } capture { $count } { $count ->
        [one] point
       *[other] points
    }.
if-threatens = Si Blanc essaie { $tries }, alors { $point }, puis Noir capture en { $threats }.
best-defence = La meilleure défense de Blanc est de jouer le coup { $number } en { $point }, ce qui perd { $loss }.
best-gives-up = Le mieux pour Blanc est de jouer le coup { $number } ailleurs et de ne perdre que { $loss }.
loss =
    { $count } { $count ->
        [one] point
       *[other] points
    }{ $lost ->
        [0] { "" }
       *[other] { " " }contre { $lost }
    }
other-attacks = Ensuite, Noir répond { $pairs }.
pair = à { $attack } par { $answer }
not-closed = Pas { $point }, qui laisse une brèche en { $gap }.
not-blocked = Pas { $point } : Blanc bloque en { $reply }, et Noir manque de coups.
not-captured =
    Pas { $point } : Blanc joue { $reply } et capture { $count } { $count ->
        [one] point
       *[other] points
    }.
not-in-time = Pas { $point } : Blanc défend en { $reply }, et Noir manque de coups.
not-saved = Pas { $point } : après { $line }, Blanc capture en { $last }.
not-saved-at-all = Pas { $point } : Blanc capture en { $last }.
black = Noir { $point }
white = Blanc { $point }
unlike-chains = Là-bas, tu choisis une chaîne ; ici, toutes se ferment.
unlike-houses = Là-bas, une chaîne vide ne prend rien ; ici, c’est une maison.
unlike-passing = Là-bas, personne ne passe ; ici, Blanc le peut.
unlike-recapture = Là-bas, un point capturé peut être libéré ; ici, il reste perdu.
unlike-grounding = Là-bas, tu peux t’ancrer ; ici, non.
unlike-knight = Là-bas, un saut de cavalier est un lien ; ici, non.
unlike-torus = Là-bas, les bords sont reliés ; ici, non.
