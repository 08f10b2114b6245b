marks = Marcas
walls = Muros
bases = Bases
crosses = cruzes
rings = círculos
triangles = triângulos
squares = quadrados
