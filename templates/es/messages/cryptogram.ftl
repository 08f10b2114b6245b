hint = La { $code } representa la { $letter }.
example = ESE PEZ BEBE
    .coded = RKR VRM TRTR
    .given = E
