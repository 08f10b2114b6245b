driver = Piloto
moves = Jugadas
par = Par: { $count } jugadas. No hay vuelta con menos.
lap = Una vuelta posible en { $count } jugadas.
hint = En nuestra vuelta, la jugada más larga avanza { $count } cuadros en horizontal o en vertical.
