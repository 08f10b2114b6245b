hint = { $code } steht für { $letter }.
example = ER GEHT LESEN
    .coded = RM PRVZ KRORB
    .given = E
