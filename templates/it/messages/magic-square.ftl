total = Totale
the-total = il totale
falling = la diagonale che scende da sinistra
    .form-in = nella diagonale che scende da sinistra
    .form-di = della diagonale che scende da sinistra
rising = la diagonale che scende da destra
    .form-in = nella diagonale che scende da destra
    .form-di = della diagonale che scende da destra
add = Somma { $line } per trovare il totale: { $known } = { $total }.
    .hint = Somma { $line } per trovare il totale.
fill = Guarda { $line }: { $known } = { $sum }. Manca { $total } − { $sum } = { $answer }.
    .hint = Guarda prima { $line }, che ha una sola casella vuota.
compare = Una casella vuota sta sia { FORM($line, "in") } sia { FORM($other, "in") }. Senza di essa ognuna fa { $sum }, quindi { $cell } vale { $answer }.
    .hint = Una casella vuota sta sia { FORM($line, "in") } sia { FORM($other, "in") }. Coprila: il resto di ogni linea deve dare la stessa somma.
