topic = Tema: { $topic }.
clues = Pistas
word-bank = Banco de palabras
hint = La palabra { $number } empieza por { $letters }.
