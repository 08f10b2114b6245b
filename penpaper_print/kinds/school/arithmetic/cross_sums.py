"""Cross sums: nine numbers whose rows and columns are sums, with some of them hidden."""

from collections.abc import Sequence
from typing import NamedTuple

from penpaper_print.core.grid import grid
from penpaper_print.core.rng import Rng
from penpaper_print.drawing import grids
from penpaper_print.drawing.figure import Figure, Scale
from penpaper_print.drawing.shapes import Label, Shape, Stroke, Tone, Type
from penpaper_print.text.messages import Numerals

from .sums import PRINTED, Sum

LINES = (*grid(3).rows, *grid(3).columns)
_BUDGET = 4000


class Square(NamedTuple):
    numbers: list[int]
    sums: list[tuple[str, int]]  # of each line: its two signs and its result

    def text(self, hidden: Sequence[int] = ()) -> str:
        """The three rows, then the three columns, each as a sum."""
        shown = ["?" if cell in hidden else str(number) for cell, number in enumerate(self.numbers)]
        return " ".join(
            f"{shown[a]}{signs[0]}{shown[b]}{signs[1]}{shown[c]}={result}"
            for (a, b, c), (signs, result) in zip(LINES, self.sums)
        )


def _workings(numbers: Sequence[int], signs: Sequence[str], carrying: bool | None) -> list[tuple[str, int]]:
    """Times and divide never follow plus or minus, so left to right is also the usual order of operations."""
    found = []
    for one in signs:
        first = Sum(numbers[0], one, numbers[1])
        for other in signs if first.suits(carrying) and not first.remainder and first.value else ():
            second = Sum(first.value, other, numbers[2])
            if (
                (one in "x/" or other in "+-")
                and second.suits(carrying)
                and not second.remainder
                and second.value < 10_000
            ):
                found.append((one + other, int(second.value)))
    return found


def fill(least: int, most: int, signs: Sequence[str], carrying: bool | None, rng: Rng) -> Square | None:
    """A line that can't be worked has one of its numbers drawn again."""
    numbers = [rng.between(least, most) for _ in range(9)]
    for _ in range(_BUDGET):
        choices = [_workings([numbers[cell] for cell in line], signs, carrying) for line in LINES]
        if all(choices):
            return Square(numbers, [rng.choice(choice) for choice in choices])
        numbers[rng.choice(rng.choice([line for line, choice in zip(LINES, choices) if not choice]))] = (
            rng.between(least, most)
        )
    return None


def is_determined(hidden: Sequence[int]) -> bool:
    """No number is 0, so a line with one gap has one filling. If such lines fill every gap, there is one solution."""
    gaps = set(hidden)
    while lone := next((found for line in LINES if len(found := gaps & set(line)) == 1), None):
        gaps -= lone
    return not gaps


def hide(count: int, rng: Rng) -> list[int]:
    while not is_determined(hidden := rng.sample(range(9), count)):
        pass
    return hidden


def square_figure(lines: Sequence[Sequence[str]], solved: Sequence[Sequence[str]] | None) -> Figure:
    """Each line is its seven tokens. Signs take narrower places than numbers."""
    middles = (0.5, 1.35, 2.2, 3.05, 3.9, 4.75, 5.6)
    shapes: list[Shape] = []
    for number, tokens in enumerate(lines):
        for place, token in enumerate(tokens):
            along, aside = middles[place], middles[number % 3 * 2]
            x, y = (along, aside) if number < 3 else (aside, along)
            if place % 2:
                shapes.append(Label(x, y, Numerals(PRINTED.get(token, token)), 0.62, Type.PLAIN))
            elif number < 3 or place == 6:
                is_gap = token == "?"
                shapes.append(
                    grids.rect(
                        x - 0.5,
                        y - 0.5,
                        1,
                        1,
                        Stroke.BORDER if is_gap else Stroke.THIN,
                        None if is_gap else Tone.LIGHT,
                    )
                )
                text = token if not is_gap else solved[number][place] if solved else ""
                shapes.append(
                    Label(
                        x,
                        y,
                        text,
                        0.56,
                        Type.ANSWER if is_gap else Type.PLAIN if solved else Type.CLUE,
                        fit=0.88,
                    )
                )
    return Figure(6.1, 6.1, tuple(shapes), Scale(7, 10, 12.5))
