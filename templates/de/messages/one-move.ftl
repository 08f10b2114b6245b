task = { $player } zieht und gewinnt.
hint =
    Der Sieg braucht { $count } { $count ->
        [one] Zug
       *[other] Züge
    }. Versuche { $moves }.
plays = { $player } spielt { $move }.
    .supposed = Angenommen, { $player } spielt { $move }.
draws = { $player } zeichnet { $move }.
    .supposed = Angenommen, { $player } zeichnet { $move }.
shades = { $player } färbt { $move }.
    .supposed = Angenommen, { $player } färbt { $move }.
others-draw = Die besten anderen Züge bringen nur ein Unentschieden: { $moves }.
others-lose = Jeder andere Zug verliert.
may-go-on = So kann es weitergehen: { $turns }.
turn = { $player } { $move }
fork = Nun drohen { $moves }. Nur eins davon lässt sich verhindern.
tic-tac-toe = Das sind drei in einer Reihe.
hex = Die schwarzen Ränder sind verbunden.
sim = Jetzt vollendet Gestrichelt mit jeder Linie ein Dreieck.
domineering = Waagerecht hat keinen Platz mehr.
cram = Spieler 2 hat keinen Platz mehr.
notakto = Jetzt schließt jedes X von Spieler 2 das letzte Gitter.
col = Hell hat kein Gebiet mehr.
