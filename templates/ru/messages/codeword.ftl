hint = Число { $code } означает букву { $letter }.
