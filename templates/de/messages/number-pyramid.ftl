brick = Stein { $number } in Reihe { $row }
add = Addiere für { $brick } die beiden Steine darunter: { $left } + { $right } = { $answer }.
    .hint = Beginne mit { $brick }. Addiere die beiden Steine darunter.
subtract = Ziehe für { $brick } den Stein daneben von dem darüber ab: { $top } − { $beside } = { $answer }.
    .hint = Beginne mit { $brick }. Ziehe den Stein daneben von dem darüber ab.
halve = Die { $top } besteht aus { $left }, { $right } und zweimal { $brick }. { $top } − { $left } − { $right } = { $rest }, und die Hälfte davon ist { $answer }.
    .hint = Beginne mit { $brick }. Er steckt zweimal in dem Stein zwei Reihen darüber.
