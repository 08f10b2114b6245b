plays = { $player } gra { $cells }.
walls =
    { $count ->
        [1] Na { $cells } powstaje mur.
       *[other] Na { $cells } powstają mury.
    }
joins = Ten ruch znów łączy { $cells } z bazą.
cuts = Ten ruch odcina { $cells } od bazy przeciwnika.
