hint = Różnice w lewej połowie: { $left }, w prawej: { $right }.
