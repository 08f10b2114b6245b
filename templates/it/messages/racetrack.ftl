driver = Pilota
moves = Mosse
par = Record: { $count } mosse. Nessun giro ne richiede meno.
lap = Un giro possibile in { $count } mosse.
hint = Nel nostro giro, la mossa più lunga copre { $count } quadretti in orizzontale o in verticale.
