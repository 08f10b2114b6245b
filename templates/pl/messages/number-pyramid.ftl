brick = cegła { $number } w rzędzie { $row }
add = Teraz { $brick }. Dodaj dwie cegły pod nią: { $left } + { $right } = { $answer }.
    .hint = Najpierw { $brick }. Dodaj dwie cegły pod nią.
subtract = Teraz { $brick }. Odejmij sąsiednią cegłę od tej nad nimi: { $top } − { $beside } = { $answer }.
    .hint = Najpierw { $brick }. Odejmij sąsiednią cegłę od tej nad nimi.
halve = Na { $top } składają się { $left }, { $right } i dwa razy { $brick }. { $top } − { $left } − { $right } = { $rest }, a połowa z tego to { $answer }.
    .hint = Najpierw { $brick }. Liczy się ona podwójnie w cegle dwa rzędy wyżej.
