brick = o tijolo { $number } da linha { $row }
add = Para { $brick }, some os dois de baixo: { $left } + { $right } = { $answer }.
    .hint = Resolva primeiro { $brick }. Some os dois tijolos que estão abaixo dele.
subtract = Para { $brick }, calcule o de cima menos o do lado: { $top } − { $beside } = { $answer }.
    .hint = Resolva primeiro { $brick }. Calcule o tijolo de cima menos o do lado.
halve = O { $top } é formado por { $left }, { $right } e duas vezes { $brick }. { $top } − { $left } − { $right } = { $rest }, e a metade é { $answer }.
    .hint = Resolva primeiro { $brick }. Ele conta duas vezes no tijolo que fica duas linhas acima.
