line =
    { $line } heeft { $count ->
        [0] geen scheepsdelen
        [one] precies één scheepsdeel
       *[other] precies { $count } scheepsdelen
    }
    .if-yes = { $line } heeft alle overgebleven vakjes nodig om aan { $count } te komen
    .if-no =
        { $line } heeft { $count ->
            [0] geen scheepsdelen
            [one] zijn ene scheepsdeel al
           *[other] zijn { $count } scheepsdelen al
        }
piece = de vorm van het deel in { $cell } laat zien waar het schip verdergaat
apart = schepen raken elkaar nooit, ook niet met een hoek
must-fit = { $cell } is water, tenzij daar een schip past dat nog ontbreekt
    .if-yes = het deel in { $cell } past maar op één manier in een ontbrekend schip
    .if-no = geen van de ontbrekende schepen past op { $cell }
fleet-has =
    de vloot heeft { $count ->
        [one] één schip
       *[other] { $count } schepen
    } van lengte { $length }
    .if-yes =
        er is maar net plaats voor { $count ->
            [one] het schip
           *[other] de { $count } schepen
        } van lengte { $length }
fill = kleur { $places }
water = teken water in { $places }
moor = plaats { $places }
berth =
    { $count ->
        [one] een schip van één vakje in { $first }
       *[other] een schip van { $first } tot en met { $second }
    }
count-the-line = de lijn tellen
shape-of-a-piece = vorm van een deel
no-touching = niet raken
what-fits-here = wat past hier
room-for-a-ship = plaats voor een schip
