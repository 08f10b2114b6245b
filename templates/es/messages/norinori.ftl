two = la sala de { FORM($cell, "at") } tiene exactamente dos casillas sombreadas
partner = una casilla sombreada en { FORM($cell, "at") } necesita otra sombreada al lado
no-three = nunca se unen tres casillas sombreadas
two-in-a-room = dos por sala
make-dominoes = formar fichas
no-room = sin sitio para una ficha
