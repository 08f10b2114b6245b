hint = Busca { $left } en la mitad izquierda y { $right } en la mitad derecha.
