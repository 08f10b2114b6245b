course = { $game }: krótki kurs
sample-game = { $game }: przykładowa partia
