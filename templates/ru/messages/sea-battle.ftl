my-sea = Моё море
my-ships = Мои корабли
my-shots = Мои выстрелы
their-ships = Чужие корабли
against = Соперник
