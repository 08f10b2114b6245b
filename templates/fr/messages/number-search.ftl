ways =
    Les nombres se lisent { $grade ->
        [easy] à l’horizontale et à la verticale.
        [medium] à l’horizontale, à la verticale et en diagonale. Gare aux sosies !
       *[hard] dans tous les sens, même à l’envers. Gare aux sosies !
    }
hint = { $number } commence à la ligne { $row }.
