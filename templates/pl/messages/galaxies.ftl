reach = pole { $cell } potrzebuje kropki, która sięgnie i do niego, i do pola naprzeciwko
one-each = pole należy tylko do jednej galaktyki
joined = galaktyka jest w jednym kawałku
give = przydzielamy { $places }
deny = nie przydzielamy { $places }
claim =
    { $first } wraz z bliźniaczym { $second } kropce { $count ->
        [1] w { $one }
       *[other] między { $one } a { $other }
    }
only-one-dot = jedyna kropka
long-reach = daleki zasięg
cut-off = odcięte od kropki
only-way-home = jedyna droga do domu
