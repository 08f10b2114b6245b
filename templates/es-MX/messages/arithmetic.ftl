divided-by = ÷
long-division = bracket
