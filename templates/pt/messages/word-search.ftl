topic = { $topic }.
ways =
    As palavras vão { $grade ->
        [easy] para a direita e para baixo
        [medium] para a direita, para baixo e na diagonal
       *[hard] em todas as direções, também ao contrário
    }.
hint = Uma palavra de { $count } letras começa na linha { $row }.
secret = Lidas linha por linha, as primeiras { $count } letras que sobram formam uma mensagem { $lengths }.
message = Mensagem
answer = Mensagem: { $message }
example-1 = boi
example-2 = sapo
example-3 = lobo
example-4 = foca
