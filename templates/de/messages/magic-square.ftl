total = Summe
the-total = die Summe
falling = die Diagonale von links oben
    .form-dat = der Diagonale von links oben
rising = die Diagonale von rechts oben
    .form-dat = der Diagonale von rechts oben
add = Rechne { $line } zusammen, um die Summe zu finden: { $known } = { $total }.
    .hint = Rechne { $line } zusammen, um die Summe zu finden.
fill = In { FORM($line, "dat") } ist { $known } = { $sum }. In die Lücke gehört { $total } − { $sum } = { $answer }.
    .hint = Beginne mit { FORM($line, "dat") }: Dort ist nur eine Lücke.
compare = Eine Lücke liegt in { FORM($line, "dat") } und auch in { FORM($other, "dat") }. Ohne sie ergeben beide { $sum }, also ist { $cell } gleich { $answer }.
    .hint = Eine Lücke liegt in { FORM($line, "dat") } und auch in { FORM($other, "dat") }. Decke sie ab: Der Rest beider Reihen muss gleich viel ergeben.
