hint = { $code } remplace { $letter }.
example = ELLE SE LEVE
    .coded = RKKR PR KRZR
    .given = E
