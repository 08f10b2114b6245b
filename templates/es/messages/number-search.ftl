ways =
    Los números van { $grade ->
        [easy] hacia la derecha y hacia abajo.
        [medium] hacia la derecha, hacia abajo y en diagonal. Ojo con los parecidos.
       *[hard] en todas las direcciones, también al revés. Ojo con los parecidos.
    }
hint = El { $number } empieza en la fila { $row }.
