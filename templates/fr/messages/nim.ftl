task = À toi : assure-toi le dernier bâtonnet.
hint = Prends dans la rangée { $row }.
winner = Le gagnant
loser = le perdant
takes = { $player } prend { $move }.
    .supposed = Imaginons : { $player } prend { $move }.
move =
    { $count } { $count ->
        [one] bâtonnet
       *[other] bâtonnets
    } dans la rangée { $row }
last-stick = C’est le dernier bâtonnet.
pairs = Les rangées font maintenant { $rows } : des paires égales, alors copie chaque coup.
bundles = Les rangées font maintenant { $rows } : chaque paquet a son jumeau.
