course = { $game }: curso rápido
sample-game = { $game }: partida de exemplo
