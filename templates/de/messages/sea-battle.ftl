my-sea = Mein Meer
my-ships = Meine Schiffe
my-shots = Meine Schüsse
their-ships = Fremde Schiffe
against = Gegen
