length =
    .letters =
        { $count } { $count ->
            [one] litera
            [few] litery
            [many] liter
           *[other] liter
        }
    .digits =
        { $count } { $count ->
            [one] cyfra
            [few] cyfry
            [many] cyfr
           *[other] cyfr
        }
hint =
    .across = { $entry } biegnie poziomo, początek: rząd { $row }, kolumna { $column }.
    .down = { $entry } biegnie pionowo, początek: rząd { $row }, kolumna { $column }.
example =
    .words = kot lis sowa wilk
    .numbers = 258 147 8327 1725
