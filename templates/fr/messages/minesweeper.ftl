caption =
    { $count ->
        [one] Il y a une mine.
       *[other] Il y a { $count } mines.
    }
no-mine = une case avec un nombre n’a pas de mine
round =
    le { $count } en { $cell } { $count ->
        [0] n’a aucune mine
        [one] a exactement une mine
       *[other] a exactement { $count } mines
    } autour de lui
    .if-yes = il reste au { $count } en { $cell } tout juste assez de cases pour ses mines
    .if-no =
        le { $count } en { $cell } { $count ->
            [0] n’a aucune mine autour de lui
            [one] a déjà sa mine
           *[other] a déjà toutes ses mines
        }
total = le total des mines doit être de { $count }
    .if-yes = il reste tout juste assez de cases pour les mines manquantes
    .if-no = toutes les mines sont trouvées
overlap = les nombres en { $first } et { $second } ne diffèrent que par les cases qu’ils ne partagent pas
mark = mettre une mine en { $places }
cross = barrer { $places }
count-round = compter autour d’un nombre
count-them-all = tout compter
two-numbers = comparer deux nombres
