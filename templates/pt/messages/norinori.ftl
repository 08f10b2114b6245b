two = a sala { FORM($cell, "de") } tem exatamente duas casas pintadas
partner = uma casa pintada { FORM($cell, "em") } precisa de outra pintada ao lado
no-three = três casas pintadas nunca se juntam
two-in-a-room = duas por sala
make-dominoes = formar dominós
no-room = sem espaço para um dominó
