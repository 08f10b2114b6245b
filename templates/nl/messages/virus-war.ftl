marks = Virussen
walls = Muren
bases = Bases
crosses = kruisjes
rings = rondjes
triangles = driehoeken
squares = vierkanten
