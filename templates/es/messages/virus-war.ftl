marks = Marcas
walls = Muros
bases = Bases
crosses = cruces
rings = círculos
triangles = triángulos
squares = cuadrados
