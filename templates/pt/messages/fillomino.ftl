one-each = cada casa tem um só número
fits = { $cell } precisa de um número cuja região caiba ali
only = só um tamanho de região pode alcançar { $cell } ou caber ali
grows = uma região de { $number } só tem um lado para crescer
grows-at = a região do { $count } { FORM($short, "de") } só tem um lado para crescer
needs =
    uma região de { $number } precisa de espaço para { $number } { $number ->
        [one] casa
       *[other] casas
    }
too-big =
    { $number ->
        [1] duas casas com 1 não podem ter um lado em comum
       *[other] uma região de { $number } não pode ter mais de { $number } casas
    }
no-room = não há espaço para uma região tão grande
unequal = regiões do mesmo tamanho não podem ter um lado em comum
write = preencher { $places } com { $number }
large =
    incluir { $places } em uma região de mais de { $number } { $number ->
        [one] casa
       *[other] casas
    }
one-way-to-grow = por onde crescer
room-to-grow = espaço para crescer
only-one-number = um só número
