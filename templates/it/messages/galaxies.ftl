reach = alla casella in { $cell } serve un punto che raggiunga sia lei sia quella opposta
one-each = ogni casella sta in una sola galassia
joined = ogni galassia è tutta d’un pezzo
give = dare { $places }
deny = rinunciare a dare { $places }
claim =
    { $first } e la sua gemella { $second } al punto { $count ->
        [1] in { $one }
       *[other] tra { $one } e { $other }
    }
only-one-dot = un solo punto
long-reach = a lunga distanza
cut-off = isolata dal suo punto
only-way-home = l’unica via di casa
