driver = Piloto
moves = Jogadas
par = Par: { $count } jogadas. Não há volta com menos.
lap = Uma volta possível em { $count } jogadas.
hint = Na nossa volta, a jogada mais longa avança { $count } quadrados na horizontal ou na vertical.
