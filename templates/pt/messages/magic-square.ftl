total = Total
the-total = o total
falling = a diagonal que desce da esquerda
    .form-em = na diagonal que desce da esquerda
    .form-de = da diagonal que desce da esquerda
rising = a diagonal que desce da direita
    .form-em = na diagonal que desce da direita
    .form-de = da diagonal que desce da direita
add = Some { $line } para saber o total: { $known } = { $total }.
    .hint = Some { $line } para saber o total.
fill = Veja { $line }: { $known } = { $sum }. Falta { $total } − { $sum } = { $answer }.
    .hint = Veja primeiro { $line }, que só tem uma casa vazia.
compare = Uma casa vazia está { FORM($line, "em") } e também { FORM($other, "em") }. Sem ela, cada uma soma { $sum }, então { $cell } é { $answer }.
    .hint = Uma casa vazia está { FORM($line, "em") } e também { FORM($other, "em") }. Cubra-a: o que sobra de cada uma deve ter a mesma soma.
