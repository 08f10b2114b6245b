one-each = in een vakje staat maar één getal
fits = { $cell } heeft een getal nodig waarvan het gebied daar past
only = er is maar één gebiedsgrootte die { $cell } kan bereiken of daar past
grows = een gebied van { $number } kan nog maar één kant op groeien
grows-at = het gebied van de { $count } in { $short } kan nog maar één kant op groeien
needs = een gebied van { $number } heeft plaats nodig voor { $number } vakjes
too-big =
    { $number ->
        [1] twee enen mogen geen zijde delen
       *[other] een gebied van { $number } mag niet meer dan { $number } vakjes hebben
    }
no-room = er is geen plaats voor zo’n groot gebied
unequal = even grote gebieden mogen geen zijde delen
write = schrijf een { $number } in { $places }
large = reken { $places } tot een gebied van meer dan { $number } vakjes
one-way-to-grow = één kant om te groeien
room-to-grow = plaats om te groeien
only-one-number = maar één getal
