marks = Zeichen
walls = Mauern
bases = Basen
crosses = Kreuze
rings = Ringe
triangles = Dreiecke
squares = Quadrate
