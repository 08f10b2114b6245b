hint = Cercane { $left } nella metà sinistra e { $right } nella metà destra.
