clues = Opisy
look = Przeczytaj
try = Próba { $number }
comes-last = Ostatni wyraz to „{ $word }”.
first-is = Numer 1 to „{ $word }”.
goes-with = Do wyrazu „{ $word }” pasuje numer { $number }.
