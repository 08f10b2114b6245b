hint = { $code } representa { $letter }.
example = ELE BEBE LEITE
    .coded = RVR ZRZR VRKPR
    .given = E
