hint = { $code } staat voor { $letter }.
example = EET EEN PEER
    .coded = RRK RRV ZRRD
    .given = E
