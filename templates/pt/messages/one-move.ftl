task = { $player } joga e ganha.
hint =
    A vitória leva { $count } { $count ->
        [one] jogada
       *[other] jogadas
    }. Tente { $moves }.
plays = { $player } joga { $move }.
    .supposed = Suponha que { $player } jogue { $move }.
draws = { $player } traça { $move }.
    .supposed = Suponha que { $player } trace { $move }.
shades = { $player } pinta { $move }.
    .supposed = Suponha que { $player } pinte { $move }.
others-draw = As melhores das outras jogadas só empatam: { $moves }.
others-lose = Qualquer outra jogada perde.
may-go-on = O jogo pode continuar assim: { $turns }.
turn = { $player } { $move }
fork = Isso ameaça ao mesmo tempo { $moves }. Só é possível bloquear uma.
tic-tac-toe = Assim faz três em linha.
hex = As bordas de Preto ficam ligadas.
sim = Agora qualquer linha dá um triângulo a Tracejado.
domineering = Horizontal fica sem espaço.
cram = Segundo fica sem espaço.
notakto = Agora qualquer X de Segundo elimina o último tabuleiro.
col = Claro fica sem regiões.
