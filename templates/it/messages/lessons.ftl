course = { $game }: breve corso
sample-game = { $game }: una partita d’esempio
