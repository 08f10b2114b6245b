step = { $lead }, gilt: { $outcomes }.
no-fit = { $lead }, passt nichts in { $cells }
no-signs = Die Rechenzeichen fehlen: In einem Käfig kann addiert, subtrahiert, multipliziert oder dividiert werden.
sum = weil die Summe { $target } sein muss
difference = weil die Differenz { $target } sein muss
product = weil das Produkt { $target } sein muss
quotient = weil eine Ziffer das { $target }-Fache der anderen sein muss
any-sign = weil eine der Rechenarten { $target } ergeben muss
one-cell = weil der Käfig nur ein Feld hat
across = weil die Summe waagerecht { $target } sein muss
down = weil die Summe senkrecht { $target } sein muss
less-than = weil { $first } kleiner als { $second } ist
left-over = weil die Summe in { FORM($zone, "dat") } genau { $total } ist und die Käfige dort { $rest } für { $cells } übrig lassen
towers =
    weil in { $side ->
        [top] Spalte { $number } von oben
        [bottom] Spalte { $number } von unten
        [left] Zeile { $number } von links
       *[right] Zeile { $number } von rechts
    } { $count ->
        [one] ein Turm zu sehen ist
       *[other] { $count } Türme zu sehen sind
    }
must-be =
    { $cells } { $count ->
        [one] muss
       *[other] müssen
    } { $digits } sein
can-only-be =
    { $cells } { $count ->
        [one] kann
       *[other] können
    } nur { $digits } sein
cannot-be =
    { $cells } { $count ->
        [one] kann
       *[other] können
    } nicht { $digits } sein
outcomes = { $before }; { $next }
claim =
    der Käfig bei { $cage } braucht { $digits } in { FORM($house, "dat") }, also { $count ->
        [one] fällt diese Ziffer
       *[other] fallen diese Ziffern
    } für die übrigen Felder in { FORM($house, "dat") } weg.
