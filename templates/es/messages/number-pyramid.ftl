brick = el ladrillo { $number } de la fila { $row }
add = Para { $brick }, suma los dos de abajo: { $left } + { $right } = { $answer }.
    .hint = Empieza por { $brick }. Suma los dos ladrillos que tiene debajo.
subtract = Para { $brick }, réstale al de arriba el de al lado: { $top } − { $beside } = { $answer }.
    .hint = Empieza por { $brick }. Al ladrillo de arriba réstale el de al lado.
halve = El { $top } se forma con { $left }, { $right } y dos veces { $brick }. { $top } − { $left } − { $right } = { $rest }, y la mitad es { $answer }.
    .hint = Empieza por { $brick }. Cuenta dos veces en el ladrillo que está dos filas más arriba.
