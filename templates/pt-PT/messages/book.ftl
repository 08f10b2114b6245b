contents = Índice
notes = Notas
code = Ficha { $code }
quotes = « » “ ”
