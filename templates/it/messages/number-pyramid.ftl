brick = il mattone { $number } della riga { $row }
add = Per { $brick }, somma i due sotto: { $left } + { $right } = { $answer }.
    .hint = Trova prima { $brick }. Somma i due mattoni che ha sotto.
subtract = Per { $brick }, togli quello accanto da quello sopra: { $top } − { $beside } = { $answer }.
    .hint = Trova prima { $brick }. Togli il mattone accanto da quello sopra.
halve = Il numero { $top } è fatto da { $left }, { $right } e due volte { $brick }. { $top } − { $left } − { $right } = { $rest }, e la metà è { $answer }.
    .hint = Trova prima { $brick }. Conta due volte nel mattone che sta due righe più su.
