line =
    { $line } des Gitters { $place ->
        [top-left] links oben
        [top-right] rechts oben
        [bottom-left] links unten
        [bottom-right] rechts unten
       *[middle] in der Mitte
    }
box = der Block bei { $short }
    .form-dat = dem Block bei { $short }
