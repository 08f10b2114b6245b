targets = Bom: { $good } palavras. Muito bom: { $better }. Excelente: { $best }.
total =
    { $count } { $count ->
        [one] palavra
       *[other] palavras
    }
hint = Uma palavra de nove letras começa com { $letters }.
