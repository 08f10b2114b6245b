hint = La sombra del primer dibujo es la número { $place }, contando desde arriba.
