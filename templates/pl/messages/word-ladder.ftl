hint = Po { $first } jest { $second }.
