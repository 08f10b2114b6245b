topic = Tema: { $topic }.
clues = Pistas
word-bank = Banco de palavras
hint = A palavra { $number } começa com { $letters }.
