marks = Вирусы
walls = Крепости
bases = Базы
crosses = крестики
rings = нолики
triangles = треугольники
squares = квадраты
