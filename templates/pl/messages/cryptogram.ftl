hint = { $code } oznacza { $letter }.
example = ALA MA KOTA
    .coded = RPR ZR EWSR
    .given = A
