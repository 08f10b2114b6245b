hint = Die Zahl { $code } steht für den Buchstaben { $letter }.
