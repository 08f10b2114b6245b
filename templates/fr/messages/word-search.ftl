topic = { $topic }.
ways =
    Les mots se lisent { $grade ->
        [easy] à l’horizontale et à la verticale
        [medium] à l’horizontale, à la verticale et en diagonale
       *[hard] dans tous les sens, même à l’envers
    }.
hint = Un mot de { $count } lettres commence à la ligne { $row }.
secret = Lues ligne par ligne, les { $count } premières lettres restantes forment un message { $lengths }.
message = Message
answer = Message : { $message }
example-1 = oie
example-2 = loup
example-3 = chat
example-4 = ours
