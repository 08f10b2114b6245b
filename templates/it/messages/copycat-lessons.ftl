call = Il giocatore { $player } chiama { $way } e allunga il percorso { $own }. Il giocatore { $other } lo segue con { $theirs }.
last-call = Il giocatore { $player } chiama { $way } e allunga il percorso { $own }. Il giocatore { $other } non può seguirlo ed è fuori.
closed = Ora il giocatore { $player } non può andare verso { $ways }.
