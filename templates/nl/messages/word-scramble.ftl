topic = Onderwerp: { $topic }.
clues = Omschrijvingen
word-bank = Kies uit
hint = Woord { $number } begint met { $letters }.
