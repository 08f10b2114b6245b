my-sea = Mijn zee
my-ships = Mijn schepen
my-shots = Mijn schoten
their-ships = Hun schepen
against = Tegen
