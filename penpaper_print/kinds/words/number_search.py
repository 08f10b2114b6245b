"""Number search: every number of a list lies once in a grid of digits, among others that nearly match."""

from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import Field, model_validator

from penpaper_print.contract.base import Puzzle, PuzzleKind
from penpaper_print.contract.options import Options, Sides
from penpaper_print.core.errors import PenpaperError, Problem
from penpaper_print.core.grades import EASY, HARD, MEDIUM
from penpaper_print.core.rng import Rng
from penpaper_print.core.units import Size
from penpaper_print.drawing.figure import Caption, Figure, Listing
from penpaper_print.families.words.filler import Filler
from penpaper_print.families.words.searches.drawing import figure, rings_of, text_of
from penpaper_print.families.words.searches.hiding import STEPS, Hider, field
from penpaper_print.text.messages import Text, say

DECOYS = {EASY: 0.0, MEDIUM: 0.25, HARD: 0.5}
"""For each number of the list."""
USUAL_SHARE = {EASY: 0.5, MEDIUM: 0.56, HARD: 0.56}
MOST_SHARE = 0.56
"""The listed numbers' digits for each cell of the grid. The most leaves room for a hard puzzle's decoys."""
LARGEST, _TRIES = 30, 400


class NumberSearchOptions(Options):
    size: Annotated[Size, Sides(8, LARGEST)] = Field(Size(14, 14), description="The grid's columns and rows.")
    digits: int = Field(6, ge=4, le=9, description="How long each number is.")
    numbers: int | None = Field(
        None, ge=1, le=60, description="How many to find; left out, as suits the grid."
    )

    def holds(self, share: float, size: Size) -> int:
        """Long numbers get in each other's way in a small grid."""
        crowding = 1 if self.digits <= 0.6 * min(size) else 0.6
        return max(1, int(share * crowding * size.width * size.height / self.digits))

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if self.digits >= min(self.size):
            cause = f"numbers of {self.digits} digits need more room; use `size: {self.digits + 1}` or larger"
            raise PenpaperError(Problem(cause, key="digits"))
        if (self.numbers or 0) > (most := self.holds(MOST_SHARE, self.size)):
            sides = range(min(self.size), LARGEST + 1)
            larger = [
                side for side in sides if self.holds(MOST_SHARE, Size(side, side)) >= (self.numbers or 0)
            ]
            remedy = f", or use `size: {larger[0]}`" if larger else ""
            cause = f"a grid of {self.size} holds {most} numbers of {self.digits} digits; ask for that many{remedy}"
            raise PenpaperError(Problem(cause, key="numbers"))
        return self


class NumberSearch(PuzzleKind[NumberSearchOptions]):
    summary = "Find the numbers of a list in a grid of digits."
    options = NumberSearchOptions
    aliases = ("number find", "number seek")

    def generate(self, options: NumberSearchOptions, difficulty: str, rng: Rng, index: int) -> Puzzle:
        count = options.numbers or min(40, options.holds(USUAL_SHARE[difficulty], options.size))
        for _ in range(_TRIES):
            numbers = _numbers(count, options.digits, rng)
            decoys = [_near_miss(one, numbers, rng) for one in numbers[: round(count * DECOYS[difficulty])]]
            hider = Hider(field("square", *options.size), STEPS[difficulty], rng, numbers)
            if all(map(hider.place, (*numbers, *decoys))) and hider.fill("", Filler((*numbers, *decoys))):
                sought = sorted(hider.placed[:count], key=lambda placed: placed.letters)
                placements = [
                    {
                        "number": placed.letters,
                        "start": hider.field.grid.xy(placed.cells[0]),
                        "step": placed.step,
                        "length": options.digits,
                    }
                    for placed in sought
                ]
                data = {"placements": placements, "decoys": sorted(decoys)}
                return Puzzle(*text_of(hider, sought), difficulty, data=data)
        raise PenpaperError(
            f"{count} numbers did not fit a grid of {options.size}; lower `numbers`, or raise `size`"
        )

    def draw(self, puzzle: Puzzle, options: NumberSearchOptions) -> Figure:
        listing = Listing(tuple(("", placed["number"]) for placed in puzzle.data["placements"]))
        return figure(
            puzzle, [], (Caption(say("number-search.ways", grade=puzzle.difficulty or EASY)), listing)
        )

    def draw_solution(self, puzzle: Puzzle, options: NumberSearchOptions) -> Figure:
        return figure(puzzle, rings_of(puzzle), ())

    def hint(self, puzzle: Puzzle) -> Text:
        first = puzzle.data["placements"][0]
        return say("number-search.hint", number=first["number"], row=first["start"][1] + 1)

    def diagrams(self, options: NumberSearchOptions) -> dict[str, Figure]:
        placements = [
            {"start": start, "step": step, "length": 4}
            for start, step in (((1, 0), (1, 0)), ((0, 1), (0, 1)), ((2, 1), (1, 1)))
        ]
        text, solution = "927154/381602/605973/427180/863524", ".2715./3.1.../6..9../4...8./8....4"
        puzzle = Puzzle(text, solution, data={"placements": placements})
        return {"example": figure(puzzle, [], ()), "solved": self.draw_solution(puzzle, options)}


def _numbers(count: int, digits: int, rng: Rng) -> list[str]:
    """None reads as itself or as another backwards."""
    numbers: list[str] = []
    while len(numbers) < count:
        number = str(rng.between(10 ** (digits - 1), 10**digits - 1))
        if number not in numbers and number[::-1] not in (number, *numbers):
            numbers.append(number)
    return numbers


def _near_miss(number: str, numbers: Sequence[str], rng: Rng) -> str:
    """It begins as the number does, and has one wrong digit in its second half."""
    while True:
        at = rng.between(len(number) // 2, len(number) - 1)
        miss = f"{number[:at]}{rng.below(10)}{number[at + 1 :]}"
        if miss not in numbers and miss[::-1] not in numbers:
            return miss


KIND = NumberSearch()
