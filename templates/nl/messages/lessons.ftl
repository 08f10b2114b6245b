course = { $game }: een korte cursus
sample-game = { $game }: een voorbeeldpartij
