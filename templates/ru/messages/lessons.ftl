course = { $game }: краткий курс
sample-game = { $game }: пример партии
