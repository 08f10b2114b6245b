"""Drills set in columns: each digit has its own, and the point stands between two."""

from collections.abc import Sequence
from functools import partial

from penpaper_print.drawing import grids
from penpaper_print.drawing.figure import Figure, Scale
from penpaper_print.drawing.shapes import Label, Lines, Shape, Stroke, Type
from penpaper_print.text.messages import Numerals

from .lines import result_of
from .sums import PRINTED, Number, Sum, places, written

_STEP, _SIZE = 0.45, 0.58


def digits_of(number: Number) -> str:
    return written(number).replace(".", "")


def figures(number: Number, right: float, y: float, step: float, size: float, role: Type) -> list[Shape]:
    """A number whose last column ends at `right`."""
    shapes: list[Shape] = [
        Label(right - (place + 0.5) * step, y, digit, size, role)
        for place, digit in enumerate(reversed(digits_of(number)))
    ]
    if places(number):
        shapes.append(Label(right - places(number) * step, y, Numerals("."), size, role))
    return shapes


def _indents(one: Sum) -> list[int]:
    """The empty columns after each of a sum's three numbers. To add or subtract, the points must line up."""
    counts = [places(number) for number in (one.first, one.second, one.value)]
    return [max(counts) - count if one.sign in "+-" else 0 for count in counts]


def _lengths(one: Sum) -> list[int]:
    numbers = (one.first, one.second, one.value)
    return [len(digits_of(number)) + indent for number, indent in zip(numbers, _indents(one))]


def _working(one: Sum) -> int:
    """The lines that a sum needs before its answer."""
    if one.sign == "x":
        multiplier = int(digits_of(one.second))
        return len(str(multiplier)) if multiplier > 12 else 0
    return len(digits_of(one.value)) if one.sign == "/" else 0


def columns_figure(sums: Sequence[Sum], columns: int = 0) -> Figure:
    has_gaps = any(one.blank != "result" for one in sums)
    step = _STEP + 0.07 * any(places(one.first) or places(one.second) for one in sums)
    count = max(max(first, second + 1, value) for first, second, value in map(_lengths, sums))
    if has_gaps:
        count = max(count, *(_lengths(one)[0] + 1 for one in sums))
        count = max([count, *(len(f"{one.value}{one.remainder}") + 1 for one in sums if one.remainder)])
    width = max(2.6, count * step + 1.5)
    height = 3.3 if has_gaps else 3.1 + 0.7 * max(map(_working, sums))
    columns = columns or min(len(sums), max(2, round((len(sums) * height / width / 1.25) ** 0.5)))
    shapes: list[Shape] = []
    for at, one in enumerate(sums):
        left, top = at % columns * width, at // columns * height
        shapes.append(Label(left + 0.2, top + 0.2, f"{at + 1}.", 0.56, Type.QUIET, "left"))
        shapes += grids.moved(_sum(one, count, step), left + width - 0.5, top)
    return Figure(
        width * columns - 0.4,
        height * -(-len(sums) // columns) - 0.3,
        tuple(shapes),
        Scale(7, 9, 15),
        narrower=partial(columns_figure, sums, columns - 1) if columns > 1 else None,
        wider=partial(columns_figure, sums, columns + 1) if columns < len(sums) else None,
    )


def _sum(one: Sum, count: int, step: float) -> list[Shape]:
    """A sum of `count` columns that ends at x = 0."""
    start, rule = -(count + 0.6) * step, 1.75 if one.blank == "result" else 1.85
    shapes: list[Shape] = [
        Label(start + 0.2, 1.35, Numerals(PRINTED[one.sign]), _SIZE),
        Lines(((start, rule, 0, rule),), Stroke.BORDER),
    ]
    rows = (("left", one.first, 0.65), ("right", one.second, 1.35), ("result", one.value, 2.3))
    for (place, number, y), indent in zip(rows, _indents(one)):
        if place == one.blank != "result":
            shapes.append(grids.rect(start + 0.55, y - 0.36, -start - 0.55, 0.72, Stroke.THIN))
        elif place == "result" != one.blank and one.remainder:
            shapes.append(Label(0, y, result_of(one), _SIZE, align="right"))
        elif place != one.blank:
            shapes += figures(number, -indent * step, y, step, _SIZE, Type.CLUE)
    return shapes
