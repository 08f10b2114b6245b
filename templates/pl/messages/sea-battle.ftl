my-sea = Moje morze
my-ships = Moje statki
my-shots = Moje strzały
their-ships = Statki rywala
against = Rywal
