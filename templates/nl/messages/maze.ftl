hint =
    Halverwege loopt het pad { $part ->
        [top-left] linksboven
        [top] bovenaan
        [top-right] rechtsboven
        [left] links
        [right] rechts
        [bottom-left] linksonder
        [bottom] onderaan
        [bottom-right] rechtsonder
       *[middle] bij het midden
    }.
dead-end = Loop bij vakje { $number } van de weg voorbij een doodlopende gang van { $count } vakjes diep.
length = De weg is { $count } vakjes lang.
