call = O jogador { $player } pede { $way } e prolonga o caminho { $own }. O jogador { $other } segue com { $theirs }.
last-call = O jogador { $player } pede { $way } e prolonga o caminho { $own }. O jogador { $other } não pode seguir e sai do jogo.
closed = Agora o jogador { $player } não pode ir para { $ways }.
