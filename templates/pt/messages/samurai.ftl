line =
    { $line } da grade { $place ->
        [top-left] superior esquerda
        [top-right] superior direita
        [bottom-left] inferior esquerda
        [bottom-right] inferior direita
       *[middle] central
    }
    .form-em =
        { FORM($line, "em") } da grade { $place ->
            [top-left] superior esquerda
            [top-right] superior direita
            [bottom-left] inferior esquerda
            [bottom-right] inferior direita
           *[middle] central
        }
    .form-de =
        { FORM($line, "de") } da grade { $place ->
            [top-left] superior esquerda
            [top-right] superior direita
            [bottom-left] inferior esquerda
            [bottom-right] inferior direita
           *[middle] central
        }
box = a caixa { FORM($short, "de") }
    .form-em = na caixa { FORM($short, "de") }
    .form-de = da caixa { FORM($short, "de") }
