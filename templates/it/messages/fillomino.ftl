one-each = ogni casella contiene un solo numero
fits = in { $cell } serve un numero la cui regione ci stia
only = le regioni che possono arrivare o stare in { $cell } hanno una sola grandezza
grows = una regione da { $number } può crescere in un solo modo
grows-at = la regione da { $count } in { $short } può crescere in un solo modo
needs =
    a una regione da { $number } serve spazio per { $number } { $number ->
        [one] casella
       *[other] caselle
    }
too-big =
    { $number ->
        [1] due 1 non possono avere un lato in comune
       *[other] una regione da { $number } non può avere più di { $number } caselle
    }
no-room = non c’è spazio per una regione così grande
unequal = regioni della stessa grandezza non possono avere un lato in comune
write = scrivere { $number } in { $places }
large =
    mettere { $places } in una regione di più di { $number } { $number ->
        [one] casella
       *[other] caselle
    }
one-way-to-grow = un solo modo di crescere
room-to-grow = spazio per crescere
only-one-number = un solo numero
