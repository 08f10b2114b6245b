line =
    { $line } van het { $place ->
        [top-left] rooster linksboven
        [top-right] rooster rechtsboven
        [bottom-left] rooster linksonder
        [bottom-right] rooster rechtsonder
       *[middle] middelste rooster
    }
box = het blok bij { $short }
