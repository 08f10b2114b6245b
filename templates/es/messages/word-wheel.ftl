targets = Bien: { $good } palabras. Muy bien: { $better }. Excelente: { $best }.
total =
    { $count } { $count ->
        [one] palabra
       *[other] palabras
    }
hint = Una palabra de nueve letras empieza por { $letters }.
