plays = { $player } ходит { $cells }.
walls =
    { $count ->
        [1] На { $cells } встаёт крепость.
       *[other] На { $cells } встают крепости.
    }
joins = Этот ход снова связывает { $cells } с базой.
cuts = Этот ход отрезает { $cells } от базы противника.
