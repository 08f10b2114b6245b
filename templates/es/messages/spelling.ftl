clues = Pistas
look = Mira y lee
try = Intento { $number }
comes-last = La última palabra es «{ $word }».
first-is = La número 1 es «{ $word }».
goes-with = «{ $word }» va con el número { $number }.
