"""Tic-tac-toe: three in a row on a 3x3 board."""

from dataclasses import replace
from functools import reduce

from ..drawing.figure import Blanks, Figure
from ..kinds.base import GameKind
from ..kinds.options import Options
from ..play.tic_tac_toe import TicTacToe, picture


class TicTacToeSheet(GameKind[Options]):
    title = "Tic-Tac-Toe"
    summary = "Three in a row wins."
    options = Options
    aliases = ("noughts and crosses",)

    def board(self, options: Options) -> Figure:
        return replace(picture(TicTacToe()), notes=(Blanks((("Winner",),)),))

    def diagrams(self, options: Options) -> dict[str, Figure]:
        return {"won": picture(reduce(TicTacToe.after, (4, 1, 0, 8, 6, 3, 2), TicTacToe()))}


KIND = TicTacToeSheet()
