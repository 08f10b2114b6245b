hint = Suche { $left } in der linken Hälfte und { $right } in der rechten.
