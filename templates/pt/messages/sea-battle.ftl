my-sea = Meu mar
my-ships = Meus navios
my-shots = Meus tiros
their-ships = Navios rivais
against = Contra
