two = la stanza in { $cell } ha esattamente due caselle nere
partner = una casella nera in { $cell } ne vuole un’altra accanto
no-three = tre caselle nere non si uniscono mai
two-in-a-room = due per stanza
make-dominoes = formare tessere
no-room = niente spazio per una tessera
