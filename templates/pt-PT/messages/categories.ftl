sport = Desporto
