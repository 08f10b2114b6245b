task = { $player } joue et gagne.
hint =
    La victoire demande { $count } { $count ->
        [one] coup
       *[other] coups
    }. Essaie { $moves }.
plays = { $player } joue { $move }.
    .supposed = Imaginons : { $player } joue { $move }.
draws = { $player } trace { $move }.
    .supposed = Imaginons : { $player } trace { $move }.
shades = { $player } colorie { $move }.
    .supposed = Imaginons : { $player } colorie { $move }.
others-draw = Les meilleurs des autres coups ne donnent qu’un match nul : { $moves }.
others-lose = Tout autre coup perd.
may-go-on = Suite possible : { $turns }.
turn = { $player } { $move }
fork = Cela menace à la fois { $moves }. On ne peut en bloquer qu’un.
tic-tac-toe = Cela fait trois à la suite.
hex = Les bords noirs sont reliés.
sim = Désormais, tout trait donne un triangle à Pointillé.
domineering = Horizontal n’a plus de place.
cram = Joueur 2 n’a plus de place.
notakto = Désormais, tout X de Joueur 2 ferme la dernière grille.
col = Clair n’a plus de région.
