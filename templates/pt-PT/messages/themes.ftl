breakfast-time = Pequeno-almoço
on-the-farm = Na quinta
by-train = De comboio
village-life = Vida na aldeia
knitting = Tricot
tennis = Ténis
winter-sports = Desportos de inverno
