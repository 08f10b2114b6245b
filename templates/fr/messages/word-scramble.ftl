topic = Thème : { $topic }.
clues = Définitions
word-bank = Liste de mots
hint = Le mot { $number } commence par { $letters }.
