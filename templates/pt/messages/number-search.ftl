ways =
    Os números vão { $grade ->
        [easy] para a direita e para baixo.
        [medium] para a direita, para baixo e na diagonal. Cuidado com os parecidos.
       *[hard] em todas as direções, também ao contrário. Cuidado com os parecidos.
    }
hint = O { $number } começa na linha { $row }.
