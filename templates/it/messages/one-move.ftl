task = { $player } muove e vince.
hint =
    Si vince in { $count } { $count ->
        [one] mossa
       *[other] mosse
    }. Prova { $moves }.
plays = { $player } gioca { $move }.
    .supposed = Supponi che { $player } giochi { $move }.
draws = { $player } traccia { $move }.
    .supposed = Supponi che { $player } tracci { $move }.
shades = { $player } colora { $move }.
    .supposed = Supponi che { $player } colori { $move }.
others-draw = Le migliori tra le altre mosse danno solo un pareggio: { $moves }.
others-lose = Ogni altra mossa perde.
may-go-on = La partita può continuare così: { $turns }.
turn = { $player } { $move }
fork = Così minaccia insieme { $moves }. Se ne può bloccare una sola.
tic-tac-toe = Così fa tris.
hex = I bordi del Nero sono uniti.
sim = Ora Tratteggio chiude un triangolo con qualsiasi linea.
domineering = Orizzontale non ha più spazio.
cram = Secondo non ha più spazio.
notakto = Ora ogni X di Secondo elimina l’ultima griglia.
col = Chiaro non ha più regioni.
