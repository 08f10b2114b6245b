count =
    la flèche en { $cell } { $count ->
        [0] ne vise aucune case noire
        [one] vise exactement une case noire
       *[other] vise exactement { $count } cases noires
    }
packed = la flèche en { $cell } doit viser { $count } cases noires qui ne se touchent pas
clue = l’indice en { $cell } n’est ni noirci ni sur la boucle
not-both = la case { $cell } ne peut pas être à la fois noire et sur la boucle
one-or-other = la case { $cell } est noire, ou bien un trait y entre et un trait en sort
dead-end = une case noire à côté de la case { $cell } en ferait une impasse
draw = tracer un trait { $places }
cross = mettre une croix { $places }
edge = entre { $first } et { $second }
way = le passage de { $first } à { $second }
count-along-the-arrow = compter le long de la flèche
loop-or-shade = boucle ou noir
no-dead-end = pas d’impasse
every-other-cell = une case sur deux
one-step-ahead = un coup d’avance
