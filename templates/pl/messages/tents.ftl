line =
    { FORM($line, "in") } { $count ->
        [0] nie ma namiotów
        [one] jest jeden namiot
        [few] są { $count } namioty
        [many] jest { $count } namiotów
       *[other] jest { $count } namiotów
    }
tree = drzewo { $cell } potrzebuje własnego namiotu
tent = namiot w { $short } potrzebuje własnego drzewa
beside-a-tree = namiot stoi przy drzewie
apart = namioty się nie stykają
just-room =
    { FORM($line, "in") } trzeba zmieścić z odstępami { $count } { $count ->
        [one] namiot
        [few] namioty
        [many] namiotów
       *[other] namiotów
    }
touches-next =
    { FORM($line, "in") } musi zostać miejsce na { $count } { $count ->
        [one] namiot
        [few] namioty
        [many] namiotów
       *[other] namiotów
    } bez stykania z innymi
total = namiotów jest tyle, ile drzew: razem { $count }
corner = oba miejsca, które zostały na namiot drzewa { $cell }, stykają się z jednym polem
pitch = stawiamy namiot w { $places }
cross-out = skreślamy { $places }
pair = łączymy drzewo { $first } z namiotem { $second }
count-the-tents = liczenie namiotów
no-touching = bez stykania
a-tent-for-each-tree = namiot dla każdego drzewa
packed-line = ciasna linia
corner-of-a-tree = róg przy drzewie
the-next-line = sąsiednia linia
count-the-trees = liczenie drzew
