plays = { $player } ходит { $cells }.
walls =
    { $count ->
        [1] На { $cells } встаёт крепость.
       *[other] На { $cells } встают крепости.
    }
joins = Это снова связывает { $cells } с базой.
cuts = Это отрезает { $cells } от базы противника.
