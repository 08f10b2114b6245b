total = Totaal
the-total = het totaal
falling = de diagonaal van linksboven
rising = de diagonaal van rechtsboven
add = Tel { $line } op om het totaal te vinden: { $known } = { $total }.
    .hint = Tel { $line } op om het totaal te vinden.
fill = In { $line } is { $known } = { $sum }. In het lege vakje komt { $total } − { $sum } = { $answer }.
    .hint = Begin met { $line }: daar is maar één vakje leeg.
compare = Eén leeg vakje ligt zowel in { $line } als in { $other }. Zonder dat vakje is elke lijn { $sum }, dus { $cell } is { $answer }.
    .hint = Eén leeg vakje ligt zowel in { $line } als in { $other }. Dek het af: de rest van beide lijnen moet evenveel zijn.
