"""Tic-tac-toe: three in a row on a 3x3 board."""

from ..drawing.figure import Figure
from ..kinds.base import GameKind
from ..kinds.options import Options
from ..play.sheets import with_names
from ..play.tic_tac_toe import TicTacToe, picture


class TicTacToeSheet(GameKind[Options]):
    title = "Tic-Tac-Toe"
    summary = "Three in a row wins."
    options = Options
    aliases = ("noughts and crosses",)

    def board(self, options: Options) -> Figure:
        return with_names(picture(TicTacToe()))

    def diagrams(self, options: Options) -> dict[str, Figure]:
        return {"won": picture(TicTacToe().after_all((4, 1, 0, 8, 6, 3, 2)))}


KIND = TicTacToeSheet()
