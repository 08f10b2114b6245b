"""Sudoku: every row, column and box holds each digit once."""

import re
from functools import cache
from math import isqrt
from typing import Annotated

from pydantic import Field

from ..core.errors import PenpaperError
from ..core.grades import EASY, GRADES
from ..core.grid import grid
from ..core.names import quoted
from ..core.rng import Rng
from ..drawing import grids
from ..drawing.figure import Figure
from ..drawing.shapes import Shape, Stroke, Type
from ..kinds.base import Puzzle
from ..kinds.logical import LogicKind
from ..kinds.options import Options, Square
from ..logic import latin
from ..logic.givens import Givens
from ..logic.houses import SYMBOLS, House, Houses
from ..logic.rules import Domains, Model, Technique
from ..logic.symmetry import Symmetry, orbits

BOXES = {4: (2, 2), 9: (3, 3)}
"""A box's width and height, by the size of the grid."""
EXAMPLES = {
    4: ".21..42..34..13.",
    9: "695..7.4...18.6935..4...1..4...5...95...1...69...2...8..2...6..1594.27...8.9..524",
}

Digits = list[int]


class SudokuOptions(Options):
    size: Annotated[int, Square(tuple(BOXES))] = Field(9, description="Cells along one side.")
    symmetry: Symmetry = Field("rotate", description="The pattern of the clues.")


@cache
def box_of(size: int) -> tuple[int, ...]:
    width, height = BOXES[size]
    return tuple(row // height * height + column // width for row in range(size) for column in range(size))


@cache
def engine(size: int) -> Givens:
    cells = grid(size).cells
    boxes = [
        House(f"box {box + 1}", tuple(c for c in cells if box_of(size)[c] == box)) for box in range(size)
    ]
    return Givens(Houses(size, boxes))


def side(digits: Digits) -> int:
    return isqrt(len(digits))


class Sudoku(LogicKind[SudokuOptions, Digits]):
    title = "Sudoku"
    summary = "Fill the grid so that every row, column and box holds each digit once."
    options = SudokuOptions
    aliases = ("number place", "solo")
    difficulties = GRADES

    def difficulties_for(self, options: SudokuOptions) -> tuple[str, ...]:
        return (EASY,) if options.size == 4 else GRADES

    def parse(self, text: str) -> Digits:
        cells = re.sub(r"[0_*]", ".", re.split(r"[:\s]", text.strip())[0].upper())
        size = isqrt(len(cells))
        if size * size != len(cells) or size not in BOXES:
            raise PenpaperError(
                f"this has {len(cells)} cells; write the 81 cells of a 9x9 sudoku, with . for empty"
            )
        if stranger := next((cell for cell in cells if cell not in SYMBOLS[: size + 1]), None):
            raise PenpaperError(
                f"{quoted(stranger)} is no digit of a {size}x{size} sudoku; use . for an empty cell"
            )
        return [SYMBOLS.index(cell) for cell in cells]

    def write(self, clues: Digits) -> str:
        return "".join(SYMBOLS[digit] for digit in clues)

    def model(self, clues: Digits) -> tuple[Model, Domains]:
        givens = engine(side(clues))
        return givens.model, givens.houses.start(clues)

    def solutions(self, clues: Digits) -> list[Domains]:
        givens = engine(side(clues))
        return [givens.houses.start(filled) for filled in givens.cover.solutions(clues)]

    def hardest(self, clues: Digits) -> Technique | None:
        return engine(side(clues)).grade(clues)

    def answer(self, clues: Digits, domains: Domains) -> str:
        return self.write(latin.digits(domains))

    def place(self, clues: Digits, variable: int) -> str:
        return grid(side(clues)).name(variable)

    def attempt(self, options: SudokuOptions, difficulty: str, rng: Rng) -> Digits | None:
        givens = engine(options.size)
        solution = givens.random_solution(rng)
        dug = solution and givens.dig(solution, orbits(grid(options.size), options.symmetry), difficulty, rng)
        return dug.givens if dug else None

    def example(self, options: SudokuOptions) -> str:
        return EXAMPLES[options.size]

    def draw(self, puzzle: Puzzle, options: SudokuOptions) -> Figure:
        clues = self.parse(puzzle.text)
        cells = grid(side(clues))
        labels = [grids.cell_label(cells, cell, SYMBOLS[digit]) for cell, digit in enumerate(clues) if digit]
        return Figure(cells.width, cells.height, (*ruling(cells.width), *labels))

    def draw_solution(self, puzzle: Puzzle, options: SudokuOptions) -> Figure:
        clues = self.parse(puzzle.text)
        cells = grid(side(clues))
        labels = [
            grids.cell_label(cells, cell, symbol, Type.PLAIN if clues[cell] else Type.ANSWER, 0.68)
            for cell, symbol in enumerate(puzzle.solution)
        ]
        tint = grids.shading(cells, (cell for cell in cells.cells if clues[cell]))
        return Figure(cells.width, cells.height, (*tint, *ruling(cells.width), *labels))


@cache
def ruling(size: int) -> tuple[Shape, ...]:
    borders = grids.region_borders(grid(size), box_of(size))
    return grids.inner_lines(size, size), borders, grids.rect(0, 0, size, size, Stroke.FRAME)


KIND = Sudoku()
