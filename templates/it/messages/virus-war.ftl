marks = Segni
walls = Muri
bases = Basi
crosses = croci
rings = cerchi
triangles = triangoli
squares = quadrati
