course = { $game }: دروس قصيرة
sample-game = { $game }: مباراة نموذجية
