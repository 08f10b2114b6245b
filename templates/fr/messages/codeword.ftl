hint = Le nombre { $code } remplace la lettre { $letter }.
