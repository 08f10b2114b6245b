line =
    { $line } { $place ->
        [top-left] lewego górnego
        [top-right] prawego górnego
        [bottom-left] lewego dolnego
        [bottom-right] prawego dolnego
       *[middle] środkowego
    } diagramu
    .form-in =
        { FORM($line, "in") } { $place ->
            [top-left] lewego górnego
            [top-right] prawego górnego
            [bottom-left] lewego dolnego
            [bottom-right] prawego dolnego
           *[middle] środkowego
        } diagramu
box = blok z polem { $short }
    .form-in = w bloku z polem { $short }
