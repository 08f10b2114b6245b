my-sea = Ma mer
my-ships = Mes navires
my-shots = Mes tirs
their-ships = Ses navires
against = Contre
