topic = { $topic }.
ways =
    Las palabras van { $grade ->
        [easy] hacia la derecha y hacia abajo
        [medium] hacia la derecha, hacia abajo y en diagonal
       *[hard] en todas las direcciones, también al revés
    }.
hint = Una palabra de { $count } letras empieza en la fila { $row }.
secret = Leídas fila por fila, las primeras { $count } letras que sobran forman un mensaje { $lengths }.
message = Mensaje
answer = Mensaje: { $message }
example-1 = pez
example-2 = rana
example-3 = lobo
example-4 = foca
