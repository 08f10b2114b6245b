clues = Pistas
look = Olhe e leia
try = Tentativa { $number }
comes-last = A última palavra é “{ $word }”.
first-is = A número 1 é “{ $word }”.
goes-with = “{ $word }” combina com o número { $number }.
