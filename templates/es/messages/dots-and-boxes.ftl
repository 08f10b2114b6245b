takes = Así cierra un cuadro.
declines = Cerrar ahora un cuadro le costaría la victoria.
safe = Así no regala nada.
gift = Ese regalo vale la pena.
score = A tiene { $count } de los { $boxes } cuadros.
score-after = Tras la línea { $line }, A tiene { $count } de los { $boxes } cuadros.
