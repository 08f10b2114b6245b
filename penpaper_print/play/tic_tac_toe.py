"""The engine of tic-tac-toe, and the picture of any position."""

from dataclasses import dataclass

from ..core.grid import grid
from ..drawing import grids, signs
from ..drawing.figure import Figure, Scale
from ..drawing.shapes import Pen, Poly, Shape, Stroke, Tone

CELLS = grid(3)
LINES = (*CELLS.rows, *CELLS.columns, (0, 4, 8), (2, 4, 6))
MARKS = "XO"


@dataclass(frozen=True)
class TicTacToe:
    cells: str = "." * 9

    @property
    def mover(self) -> int:
        return self.cells.count("X") - self.cells.count("O")

    def line(self) -> tuple[int, ...] | None:
        cells = self.cells
        return next(((a, b, c) for a, b, c in LINES if cells[a] == cells[b] == cells[c] != "."), None)

    def moves(self) -> list[int]:
        return [] if self.line() else [cell for cell in CELLS.cells if self.cells[cell] == "."]

    def after(self, move: int) -> "TicTacToe":
        return TicTacToe(self.cells[:move] + MARKS[self.mover] + self.cells[move + 1 :])

    def winner(self) -> int | None:
        line = self.line()
        return MARKS.index(self.cells[line[0]]) if line else None


def picture(position: TicTacToe) -> Figure:
    shapes: list[Shape] = []
    if line := position.line():
        ends = grids.centre(CELLS, line[0]), grids.centre(CELLS, line[-1])
        shapes.append(Poly(ends, Pen(Tone.LIGHT, units=0.8)))
    shapes.append(grids.inner_lines(3, 3, Stroke.SIGN))
    for cell, mark in enumerate(position.cells):
        if mark == "X":
            shapes.append(signs.cross(*grids.centre(CELLS, cell), 0.23, Stroke.PLAYER_ONE))
        elif mark == "O":
            shapes.append(signs.ring(*grids.centre(CELLS, cell), 0.26, Stroke.PLAYER_TWO))
    return Figure(3, 3, tuple(shapes), Scale(7, 12, 40))
