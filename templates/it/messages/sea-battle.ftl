my-sea = Il mio mare
my-ships = Le mie navi
my-shots = I miei colpi
their-ships = Le sue navi
against = Contro
