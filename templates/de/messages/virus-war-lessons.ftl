plays = { $player } spielt { $cells }.
walls =
    { $count ->
        [one] So wird { $cells } zur Mauer.
       *[other] So werden { $cells } zu Mauern.
    }
joins = Das verbindet { $cells } wieder mit der Basis.
cuts = Das schneidet { $cells } von der gegnerischen Basis ab.
