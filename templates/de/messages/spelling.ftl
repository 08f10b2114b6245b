clues = Hinweise
look = Lies und sprich
try = { $number }. Versuch
comes-last = Das letzte Wort ist „{ $word }“.
first-is = Nummer 1 ist „{ $word }“.
goes-with = „{ $word }“ gehört zu Nummer { $number }.
