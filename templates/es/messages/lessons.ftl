course = { $game }: curso breve
sample-game = { $game }: partida de ejemplo
