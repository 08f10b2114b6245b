task = { $player } speelt en wint.
hint =
    De winst kost { $count } { $count ->
        [one] zet
       *[other] zetten
    }. Probeer { $moves }.
plays = { $player } speelt { $move }.
    .supposed = Stel: { $player } speelt { $move }.
draws = { $player } tekent { $move }.
    .supposed = Stel: { $player } tekent { $move }.
shades = { $player } kleurt { $move }.
    .supposed = Stel: { $player } kleurt { $move }.
others-draw = De beste van de andere zetten geven maar gelijkspel: { $moves }.
others-lose = Elke andere zet verliest.
may-go-on = Het kan zo verdergaan: { $turns }.
turn = { $player } { $move }
fork = Dat dreigt { $moves } tegelijk. Er valt er maar één te blokkeren.
tic-tac-toe = Dat is drie op een rij.
hex = De zwarte randen zijn verbonden.
sim = Nu geeft elke lijn Stippel een driehoek.
domineering = Liggend heeft geen plaats meer.
cram = Tweede heeft geen plaats meer.
notakto = Nu sluit elke X van Tweede het laatste bord.
col = Licht heeft geen gebied meer.
