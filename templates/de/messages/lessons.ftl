course = { $game }: Ein kurzer Kurs
sample-game = { $game }: Eine Beispielpartie
