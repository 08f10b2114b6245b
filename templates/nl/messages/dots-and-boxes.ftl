takes = Dat levert een kamertje op.
declines = Wie nu een kamertje pakt, geeft de winst weg.
safe = Dat geeft niets weg.
gift = Dat cadeautje verdient zich terug.
score = A heeft { $count } van de { $boxes } kamertjes.
score-after = Na lijn { $line } heeft A { $count } van de { $boxes } kamertjes.
