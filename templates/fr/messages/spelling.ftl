clues = Définitions
look = Regarde et dis
try = Essai { $number }
comes-last = Le dernier mot est « { $word } ».
first-is = Le numéro 1 est « { $word } ».
goes-with = « { $word } » va avec le numéro { $number }.
