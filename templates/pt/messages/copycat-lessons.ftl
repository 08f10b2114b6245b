call = O jogador { $player } pede { FORM($way, "word") } e prolonga o caminho { $own }. O jogador { $other } segue com { $theirs }.
last-call = O jogador { $player } pede { FORM($way, "word") } e prolonga o caminho { $own }. O jogador { $other } não pode seguir e sai do jogo.
closed = Agora o jogador { $player } não pode ir para { FORM($ways, "word") }.
