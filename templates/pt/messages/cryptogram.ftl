hint = { $code } representa { $letter }.
example = ELE TEM SEDE
    .coded = RVR PRK ZRBR
    .given = E
