"""Long division as each country sets it out, squares to work in, and the working."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from penpaper_print.drawing import grids, signs
from penpaper_print.drawing.figure import Figure, Scale
from penpaper_print.drawing.shapes import Label, Lines, Pen, Poly, Shape, Stroke, Type
from penpaper_print.text.messages import Numerals, say

from .columns import digits_of, figures
from .sums import PRINTED, Sum, places

LAYOUTS = ("bracket", "corner", "line", "over")
"""messages/arithmetic.ftl describes them."""
_SIZE = 0.8
_SQUARES = Pen(0.22, 0.4, round=False)


class Step(NamedTuple):
    end: int  # how many of the dividend's digits have been brought down
    part: int
    taken: int


def steps_of(one: Sum) -> Iterator[Step]:
    """One for each digit of the answer but a zero, for which the next digit is just brought down."""
    part, divisor = 0, int(one.second)
    for end, digit in enumerate(digits_of(one.first), 1):
        part = part * 10 + int(digit)
        if part >= divisor:
            yield Step(end, part, part - part % divisor)
            part %= divisor


def division_figure(
    sums: Sequence[Sum], solved: bool, layout: str = LAYOUTS[0], columns: int = 0, numbered: bool = True
) -> Figure:
    """A unit is one square. Every sum has as many as the longest needs."""
    divisor, dividend = (
        max(len(digits_of(getattr(one, name))) for one in sums) for name in ("second", "first")
    )
    left_over = (1 + divisor) * any(one.remainder for one in sums)
    answer = max(dividend - divisor + 1, *(len(digits_of(one.value)) for one in sums))
    before, after = {
        "bracket": (divisor, left_over),
        "corner": (1, max(divisor, dividend)),
        "line": (1, 2 + divisor + answer + left_over),
        "over": (1, max(1 + divisor, left_over)),
    }[layout]
    above = int(layout in ("bracket", "over"))
    across = before + dividend + after
    down = above + 1 + 2 * max(1, *(len(list(steps_of(one))) for one in sums))
    margin = 0 if not numbered else 1.0 if len(sums) < 10 else 1.5
    width, height = margin + across + 0.6, down + 0.7
    columns = columns or min(len(sums), max(1, round((len(sums) * height / width / 1.3) ** 0.5)))
    squares: list[Shape] = [
        grids.inner_lines(across, down, _SQUARES),
        grids.rect(0, 0, across, down, _SQUARES),
    ]
    shapes: list[Shape] = []
    for at, one in enumerate(sums):
        x, y = at % columns * width + margin, at // columns * height
        shapes += [Label(x - 0.25, y + 0.5, f"{at + 1}.", _SIZE, Type.QUIET, "right")] if numbered else []
        shapes += [] if solved else grids.moved(squares, x, y)
        shapes += grids.moved(_sum(one, solved, layout), x + before, y + above - 1)
    return Figure(
        width * columns - 0.6,
        height * -(-len(sums) // columns) - 0.7,
        tuple(shapes),
        Scale(5, 7.5, 11),
        narrower=partial(division_figure, sums, solved, layout, columns - 1) if columns > 1 else None,
        wider=partial(division_figure, sums, solved, layout, 2) if columns == 1 < len(sums) else None,
    )


def _sum(one: Sum, solved: bool, layout: str) -> list[Shape]:
    """The dividend starts at x = 0, in the second row."""
    length, divisor, digits = (len(digits_of(number)) for number in (one.first, one.second, one.value))
    role = Type.PLAIN if solved else Type.CLUE
    shapes = figures(one.first, length, 1.5, 1, _SIZE, role)
    # Where the divisor ends; and where the answer does, and in which row.
    end, right, y = length + 1 + divisor, length - places(one.first) + places(one.value), 0.5
    if layout == "bracket":
        end = 0
        shapes.append(Poly((*signs.arc(-0.866, 1.5, 1, 120, 60), (length, 1)), Stroke.SIGN))
    elif layout == "corner":
        end, right, y = length + divisor, length + digits, 2.5
        shapes.append(
            Lines(((length, 1, length, 3), (length, 2, length + max(length, divisor), 2)), Stroke.SIGN)
        )
    else:
        shapes.append(Label(length + 0.5, 1.5, Numerals(PRINTED["/"]), _SIZE, role))
        if layout == "line":
            right, y = end + 1 + digits, 1.5
            shapes.append(Label(end + 0.5, 1.5, "=", _SIZE, role))
        else:
            shapes.append(Lines(((0, 1, length, 1),), Stroke.SIGN))
    shapes += figures(one.second, end, 1.5, 1, _SIZE, role)
    if solved:
        shapes += figures(one.value, right, y, 1, _SIZE, Type.ANSWER)
        # Beside a corner, what is left over is just the last line of the working.
        if one.remainder and layout != "corner":
            left_over = say("arithmetic.left-over", remainder=one.remainder)
            shapes.append(
                Label(max(length, right) + 0.2, y, left_over, _SIZE, Type.ANSWER, "left", divisor + 1.2)
            )
        shapes += _working(one)
    return shapes


def _working(one: Sum) -> list[Shape]:
    length, steps, shapes = len(digits_of(one.first)), list(steps_of(one)), list[Shape]()
    for at, step in enumerate(steps):
        y, start = 2.5 + 2 * at, step.end - len(str(step.part))
        end, rest, _ = steps[at + 1] if at + 1 < len(steps) else (length, one.remainder, 0)
        shapes += [
            Label(start - 0.3, y, PRINTED["-"], _SIZE, Type.PLAIN),
            *figures(step.taken, step.end, y, 1, _SIZE, Type.PLAIN),
            Lines(((start, y + 0.5, end, y + 0.5),), Stroke.THIN),
            *figures(rest, end, y + 1, 1, _SIZE, Type.PLAIN),
        ]
    return shapes
