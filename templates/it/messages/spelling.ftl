clues = Definizioni
look = Guarda e leggi
try = Prova { $number }
comes-last = L’ultima parola è «{ $word }».
first-is = La numero 1 è «{ $word }».
goes-with = «{ $word }» va con il numero { $number }.
