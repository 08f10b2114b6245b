hint-row = В ряду { $number } только один пропуск: начните с него.
hint-column = В столбце { $number } только один пропуск: начните с него.
remainder = { $quotient } ост. { $remainder }
left-over = ост. { $remainder }
hint-division = В примере 1 сначала узнайте, сколько раз { $divisor } содержится в числе { $part }.
gap-left =
    В примере 1 { $operation ->
        [add] вычтите из ответа второе число
        [subtract] прибавьте к ответу второе число
        [multiply] разделите ответ на второе число
       *[divide] умножьте ответ на второе число
    }.
gap-right =
    В примере 1 { $operation ->
        [add] вычтите из ответа первое число
        [subtract] вычтите ответ из первого числа
        [multiply] разделите ответ на первое число
       *[divide] разделите первое число на ответ
    }.
times = ·
divided-by = :
long-division = corner
