marks = Marques
walls = Murs
bases = Bases
crosses = croix
rings = ronds
triangles = triangles
squares = carrés
