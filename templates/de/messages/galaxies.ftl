reach = das Feld { $cell } braucht einen Punkt, der es selbst und das Feld gegenüber erreicht
one-each = jedes Feld gehört zu nur einer Galaxie
joined = eine Galaxie hängt in einem Stück zusammen
give = { $places } zuordnen
deny = ausschließen, { $places } zuzuordnen
claim =
    { $first } samt Zwilling { $second } dem Punkt { $count ->
        [1] in { $one }
       *[other] zwischen { $one } und { $other }
    }
only-one-dot = nur ein Punkt
long-reach = weiter Weg
cut-off = vom Punkt abgeschnitten
only-way-home = einziger Heimweg
