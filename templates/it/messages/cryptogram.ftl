hint = { $code } sta per { $letter }.
example = SERE SERENE
    .coded = KRVR KRVRPR
    .given = E
