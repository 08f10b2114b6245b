call = El jugador { $player } pide el { FORM($way, "word") } y alarga el camino { $own }. El jugador { $other } lo sigue con { $theirs }.
last-call = El jugador { $player } pide el { FORM($way, "word") } y alarga el camino { $own }. El jugador { $other } no puede seguirlo y queda fuera.
closed = Ahora el jugador { $player } no puede ir al { FORM($ways, "word") }.
