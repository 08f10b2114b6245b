step = { $lead }, dus: { $outcomes }.
no-fit = { $lead }, en dan past er niets in { $cells }
no-signs = De tekens zijn weggelaten: in een kooi kan worden opgeteld, afgetrokken, vermenigvuldigd of gedeeld.
sum = de som is { $target }
difference = het verschil is { $target }
product = het product is { $target }
quotient = het ene cijfer is { $target } keer het andere
any-sign = er moet met een van de tekens { $target } uitkomen
one-cell = de kooi heeft maar één vakje
across = de som naar rechts is { $target }
down = de som omlaag is { $target }
less-than = { $first } is kleiner dan { $second }
left-over = de som van { $zone } is { $total } en de kooien daar laten { $rest } over voor { $cells }
towers =
    je ziet { $count } { $count ->
        [one] toren
       *[other] torens
    } { $side ->
        [top] van boven in kolom { $number }
        [bottom] van onderen in kolom { $number }
        [left] van links in rij { $number }
       *[right] van rechts in rij { $number }
    }
must-be = in { $cells } komt { $digits }
can-only-be = in { $cells } past alleen { $digits }
cannot-be = in { $cells } past geen { $digits }
outcomes = { $before }; { $next }
claim =
    de kooi bij { $cage } heeft { $digits } nodig in { $house }, dus { $count ->
        [one] dat cijfer kan
       *[other] die cijfers kunnen
    } niet in de rest van { $house }.
