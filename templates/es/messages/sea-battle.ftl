my-sea = Mi mar
my-ships = Mis barcos
my-shots = Mis disparos
their-ships = Sus barcos
against = Contra
