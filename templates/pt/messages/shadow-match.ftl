hint = A sombra da primeira figura é a número { $place }, a contar de cima.
