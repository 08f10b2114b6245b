takes = Das gewinnt ein Kästchen.
declines = Wer jetzt ein Kästchen nimmt, verschenkt den Sieg.
safe = Das verschenkt nichts.
gift = Dieses Geschenk zahlt sich aus.
score = A hat { $count } der { $boxes } Kästchen.
score-after = Nach Strich { $line } hat A { $count } der { $boxes } Kästchen.
