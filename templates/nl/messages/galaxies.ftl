reach = { $cell } heeft een stip nodig die zowel dit vakje als het vakje ertegenover kan bereiken
one-each = een vakje hoort bij maar één stelsel
joined = een stelsel is één geheel
give = geef { $places }
deny = geef niet { $places }
claim =
    { $first } en zijn tweeling { $second } aan de stip { $count ->
        [1] in { $one }
       *[other] tussen { $one } en { $other }
    }
only-one-dot = maar één stip
long-reach = ver bereik
cut-off = afgesneden van de stip
only-way-home = de enige weg naar huis
