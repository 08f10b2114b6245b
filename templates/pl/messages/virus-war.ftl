marks = Wirusy
walls = Mury
bases = Bazy
crosses = krzyżyki
rings = kółka
triangles = trójkąty
squares = kwadraty
