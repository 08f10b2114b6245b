hint-row = A linha { $number } só tem um espaço vazio: comece por ela.
hint-column = A coluna { $number } só tem um espaço vazio: comece por ela.
remainder = { $quotient } r { $remainder }
left-over = r { $remainder }
hint-division = Na conta 1, veja primeiro quantas vezes { $divisor } cabe em { $part }.
gap-left =
    Na conta 1, { $operation ->
        [add] subtraia o segundo número do resultado
        [subtract] some o segundo número ao resultado
        [multiply] divida o resultado pelo segundo número
       *[divide] multiplique o resultado pelo segundo número
    }.
gap-right =
    Na conta 1, { $operation ->
        [add] subtraia o primeiro número do resultado
        [subtract] subtraia o resultado do primeiro número
        [multiply] divida o resultado pelo primeiro número
       *[divide] divida o primeiro número pelo resultado
    }.
times = ×
divided-by = ÷
long-division = corner
