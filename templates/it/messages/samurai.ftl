line =
    { $line } dello schema { $place ->
        [top-left] in alto a sinistra
        [top-right] in alto a destra
        [bottom-left] in basso a sinistra
        [bottom-right] in basso a destra
       *[middle] centrale
    }
    .form-in =
        { FORM($line, "in") } dello schema { $place ->
            [top-left] in alto a sinistra
            [top-right] in alto a destra
            [bottom-left] in basso a sinistra
            [bottom-right] in basso a destra
           *[middle] centrale
        }
    .form-di =
        { FORM($line, "di") } dello schema { $place ->
            [top-left] in alto a sinistra
            [top-right] in alto a destra
            [bottom-left] in basso a sinistra
            [bottom-right] in basso a destra
           *[middle] centrale
        }
box = il riquadro in { $short }
    .form-in = nel riquadro in { $short }
    .form-di = del riquadro in { $short }
