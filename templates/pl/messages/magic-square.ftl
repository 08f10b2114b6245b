total = Suma
the-total = suma
falling = przekątna z lewego górnego rogu
    .form-in = na przekątnej z lewego górnego rogu
rising = przekątna z prawego górnego rogu
    .form-in = na przekątnej z prawego górnego rogu
add = Dodaj liczby { FORM($line, "in") }, aby poznać sumę: { $known } = { $total }.
    .hint = Dodaj liczby { FORM($line, "in") }, aby poznać sumę.
fill = Dodaj liczby { FORM($line, "in") }: { $known } = { $sum }. W luce jest { $total } − { $sum } = { $answer }.
    .hint = Zacznij od liczb { FORM($line, "in") }: jest tam tylko jedna luka.
compare = Ta sama luka jest { FORM($line, "in") } i { FORM($other, "in") }. Bez niej każda z tych linii daje { $sum }, więc { $cell } to { $answer }.
    .hint = Ta sama luka jest { FORM($line, "in") } i { FORM($other, "in") }. Zakryj ją: pozostałe liczby w obu liniach muszą dać tyle samo.
