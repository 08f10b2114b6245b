hint = Procure { $left } na metade esquerda e { $right } na metade direita.
