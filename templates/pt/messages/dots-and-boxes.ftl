takes = Assim fecha um quadrado.
declines = Fechar um quadrado agora custaria a vitória.
safe = Assim não entrega nada.
gift = Esse presente compensa.
score = A tem { $count } dos { $boxes } quadrados.
score-after = Depois da linha { $line }, A tem { $count } dos { $boxes } quadrados.
