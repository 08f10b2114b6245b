brick = la brique { $number } de la rangée { $row }
add = Pour { $brick }, additionne les deux du dessous : { $left } + { $right } = { $answer }.
    .hint = Commence par { $brick }. Additionne les deux briques du dessous.
subtract = Pour { $brick }, enlève sa voisine à celle du dessus : { $top } − { $beside } = { $answer }.
    .hint = Commence par { $brick }. Enlève sa voisine à la brique du dessus.
halve = Le { $top } est fait de { $left }, de { $right } et de deux fois { $brick }. { $top } − { $left } − { $right } = { $rest }, dont la moitié est { $answer }.
    .hint = Commence par { $brick }. Elle compte deux fois dans la brique située deux rangées plus haut.
