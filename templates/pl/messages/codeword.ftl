hint = Liczba { $code } oznacza literę { $letter }.
