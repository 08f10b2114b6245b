total = Total
the-total = le total
falling = la diagonale partant d’en haut à gauche
rising = la diagonale partant d’en haut à droite
add = Additionne { $line } pour trouver le total : { $known } = { $total }.
    .hint = Additionne { $line } pour trouver le total.
fill = Dans { $line }, { $known } = { $sum }. Il manque { $total } − { $sum } = { $answer }.
    .hint = Commence par { $line }, qui n’a qu’un trou.
compare = Un même trou est dans { $line } et dans { $other }. Sans lui, chacune fait { $sum }. On trouve donc { $answer } ({ $cell }).
    .hint = Un même trou est dans { $line } et dans { $other }. Cache-le : le reste doit faire autant dans les deux.
