hint = Na { $first } komt { $second }.
