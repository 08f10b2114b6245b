course = { $game } : petit cours
sample-game = { $game } : une partie commentée
