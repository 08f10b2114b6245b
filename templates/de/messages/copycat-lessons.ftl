call = Spieler { $player } sagt { $way } an und verlängert Weg { $own }. Spieler { $other } folgt mit { $theirs }.
last-call = Spieler { $player } sagt { $way } an und verlängert Weg { $own }. Spieler { $other } kann nicht folgen und scheidet aus.
closed = Spieler { $player } kann jetzt nicht nach { $ways }.
