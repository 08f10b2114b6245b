topic = Thema: { $topic }.
clues = Hinweise
word-bank = Wortspeicher
hint = Wort { $number } beginnt mit { $letters }.
