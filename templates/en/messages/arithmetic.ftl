hint-row = Row { $number } has only one gap, so start there.
hint-column = Column { $number } has only one gap, so start there.
# The answer to a division. There is room for a letter or two between the numbers.
remainder = { $quotient } r { $remainder }
# What follows the answer above a long division's bracket.
left-over = r { $remainder }
hint-division = In sum 1, start by asking how many times { $divisor } goes into { $part }.
# Hints for a missing first number, and for a missing second one.
gap-left =
    { $operation ->
        [add] In sum 1, take the second number away from the answer.
        [subtract] In sum 1, add the second number to the answer.
        [multiply] In sum 1, divide the answer by the second number.
       *[divide] In sum 1, multiply the answer by the second number.
    }
gap-right =
    { $operation ->
        [add] In sum 1, take the first number away from the answer.
        [subtract] In sum 1, take the answer away from the first number.
        [multiply] In sum 1, divide the answer by the first number.
       *[divide] In sum 1, divide the first number by the answer.
    }

## How schools write sums.

times = ×
divided-by = ÷
# Long division, as one of these English words. `bracket`: the divisor, a bracket over the dividend, the answer on top.
# `corner`: the dividend, then the divisor in a corner, with the answer under it. `line`: 78 : 3 = 26.
# `over`: 78 : 3, with the answer over a rule above the dividend. The working always stands under the dividend.
long-division = bracket
