driver = Coureur
moves = Zetten
par = Par: { $count } zetten. Sneller kan een ronde niet.
lap = Eén manier om in { $count } zetten rond te gaan.
hint = In onze ronde gaat de langste zet { $count } vakjes opzij, omhoog of omlaag.
