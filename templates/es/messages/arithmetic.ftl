hint-row = La fila { $number } tiene un solo hueco: empieza por ahí.
hint-column = La columna { $number } tiene un solo hueco: empieza por ahí.
remainder = { $quotient } r { $remainder }
left-over = r { $remainder }
hint-division = En la división 1, piensa primero cuántas veces cabe { $divisor } en { $part }.
gap-left =
    En la operación 1, { $operation ->
        [add] réstale al resultado el segundo número
        [subtract] suma el segundo número al resultado
        [multiply] divide el resultado entre el segundo número
       *[divide] multiplica el resultado por el segundo número
    }.
gap-right =
    En la operación 1, { $operation ->
        [add] réstale al resultado el primer número
        [subtract] réstale el resultado al primer número
        [multiply] divide el resultado entre el primer número
       *[divide] divide el primer número entre el resultado
    }.
times = ×
divided-by = :
long-division = corner
