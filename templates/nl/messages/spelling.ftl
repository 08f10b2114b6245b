clues = Omschrijvingen
look = Kijk en zeg
try = Poging { $number }
comes-last = Het laatste woord is ‘{ $word }’.
first-is = Nummer 1 is ‘{ $word }’.
goes-with = ‘{ $word }’ hoort bij nummer { $number }.
