task = { $player } juega y gana.
hint =
    Se gana en { $count } { $count ->
        [one] jugada
       *[other] jugadas
    }. Prueba { $moves }.
plays = { $player } juega { $move }.
    .supposed = Supón que { $player } juega { $move }.
draws = { $player } traza { $move }.
    .supposed = Supón que { $player } traza { $move }.
shades = { $player } sombrea { $move }.
    .supposed = Supón que { $player } sombrea { $move }.
others-draw = Las mejores de las demás jugadas solo empatan: { $moves }.
others-lose = Cualquier otra jugada pierde.
may-go-on = La partida puede seguir así: { $turns }.
turn = { $player } { $move }
fork = Así amenaza a la vez { $moves }. Solo se puede bloquear una.
tic-tac-toe = Así hace tres en raya.
hex = Los bordes de Negro quedan unidos.
sim = Ahora Trazos forma un triángulo con cualquier línea.
domineering = Horizontal se queda sin sitio.
cram = Segundo se queda sin sitio.
notakto = Ahora cualquier X de Segundo elimina el último tablero.
col = Claro se queda sin regiones.
