topic = Argomento: { $topic }.
clues = Definizioni
word-bank = Elenco delle parole
hint = La parola { $number } comincia con { $letters }.
