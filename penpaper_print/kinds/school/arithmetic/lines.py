"""Drills set in lines, and the list of their answers."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from penpaper_print.drawing import grids
from penpaper_print.drawing.figure import Figure, Scale
from penpaper_print.drawing.shapes import Label, Lines, Shape, Stroke, Type
from penpaper_print.text.messages import Numerals, Text, say

from .sums import PRINTED, Number, Sum, printed

_DIGIT, _WRITTEN = 0.32, 0.45
"""The width of a printed digit, and of a child's, in rows."""
_SIGN, _NUMBER = 0.66, 1.1
_SIZE, _LARGER = 0.52, 0.56
"""Fractions take much room, and large print scales a figure by its smallest type."""
_WHOLE, _FRACTIONS = Scale(7, 9.5, 16), Scale(7, 9.5, 15)
"""Figures of one scale are all given the room of the tallest, and fractions are twice as tall as the rest."""


def result_of(one: Sum) -> Text:
    if one.remainder:
        return say("arithmetic.remainder", quotient=printed(one.value), remainder=one.remainder)
    return Numerals(printed(one.value))


def lines_figure(sums: Sequence[Sum], solved: bool, columns: int = 0, is_low: bool = False) -> Figure:
    is_tall = any(isinstance(number, Fraction) for one in sums for number in (one.first, one.second))
    has_gaps = any(one.blank != "result" for one in sums)
    if is_tall:
        pitch = 1.35 if is_low else 1.5 if solved else 1.65
    else:
        pitch = (0.85 if solved else 1.15) if has_gaps else 0.75 if solved else 1.0
    width, lines = _tabled(sums, solved, pitch - 0.22) if is_tall or has_gaps else _run_on(sums, solved)
    width += _NUMBER + 0.6
    columns = columns or (1 if len(sums) < 8 else 2 if len(sums) <= 30 else 3 if len(sums) <= 66 else 4)
    narrower = partial(lines_figure, sums, solved, columns - 1) if columns > 1 else None
    rows = -(-len(sums) // columns)
    shapes: list[Shape] = []
    for at, line in enumerate(lines):
        x, y = at // rows * width + _NUMBER, (at % rows + 0.55) * pitch
        shapes += [
            Label(x - 0.2, y, f"{at + 1}.", _LARGER if is_tall else 0.5, Type.QUIET, "right"),
            *grids.moved(line, x, y),
        ]
    return Figure(
        width * -(-len(sums) // rows) - 0.5,
        rows * pitch,
        tuple(shapes),
        _FRACTIONS if is_tall else _WHOLE,
        narrower=narrower,
        wider=partial(lines_figure, sums, solved, columns, True) if is_tall and not is_low else None,
    )


def _run_on(sums: Sequence[Sum], solved: bool) -> tuple[float, list[list[Shape]]]:
    """Each sum as one piece of text, and a line for its answer."""
    texts = [f"{printed(one.first)} {PRINTED[one.sign]} {printed(one.second, True)} =" for one in sums]
    x = max(len(text) - 1.4 - 0.4 * text.count(".") - 0.7 * text.count("(") for text in texts) * _DIGIT + 0.2
    longest = max(len(one.answer()) + 2 * bool(one.remainder) for one in sums)
    blank = max(0.9, longest * _DIGIT) if solved else max(1.5, longest * _WRITTEN)
    return x + blank, [
        [
            Label(x - 0.15, 0, Numerals(text), _SIZE, Type.PLAIN if solved else Type.CLUE, "right"),
            Label(x, 0, result_of(one), _SIZE, Type.ANSWER, "left")
            if solved
            else Lines(((x, 0.3, x + blank, 0.3),), Stroke.GRID),
        ]
        for one, text in zip(sums, texts)
    ]


def _tabled(sums: Sequence[Sum], solved: bool, box_height: float) -> tuple[float, list[list[Shape]]]:
    """The three numbers and the two signs each in a column. All boxes are alike, and so give nothing away."""
    given = Type.PLAIN if solved else Type.CLUE
    gaps = [("left", "right", "result").index(one.blank) for one in sums]
    terms = [
        [_term(one, place, Type.ANSWER if place == gap else given) for place in range(3)]
        for one, gap in zip(sums, gaps)
    ]
    widest = max(row[gap][0] for row, gap in zip(terms, gaps))
    box = widest + 0.3 if solved else max(1.25, widest * _WRITTEN / _DIGIT + 0.2)
    widths = [
        max(box if place == gap else row[place][0] for row, gap in zip(terms, gaps)) for place in range(3)
    ]
    # A mixed number must not seem to run on from the number of its sum.
    starts = [0.25 + sum(widths[:place]) + place * _SIGN for place in range(3)]
    lines = []
    for one, row, gap in zip(sums, terms, gaps):
        line: list[Shape] = [
            Label(start - _SIGN / 2, 0, Numerals(sign), _LARGER, given)
            for start, sign in zip(starts[1:], (PRINTED[one.sign], "="))
        ]
        for place, (width, shapes) in enumerate(row):
            taken = box if place == gap else width
            # The outer numbers keep close to their signs.
            middle = starts[place] + taken / 2 + (widths[place] - taken) * (1, 0.5, 0)[place]
            if place == gap and (gap < 2 or not solved):
                line.append(
                    grids.rect(
                        middle - box / 2,
                        -box_height / 2,
                        box,
                        box_height,
                        Stroke.GRID if solved else Stroke.THIN,
                    )
                )
            line += grids.moved(shapes, middle, 0) if solved or place != gap else []
        lines.append(line)
    return starts[2] + widths[2] + 0.1, lines


def _term(one: Sum, place: int, role: Type) -> tuple[float, list[Shape]]:
    """The width of a sum's first, second or third number, and its shapes about (0, 0)."""
    number: Number = (one.first, one.second, one.value)[place]
    if isinstance(number, Fraction) and number.denominator > 1:
        return _stacked(number, role)
    if place == 2 and one.remainder:
        return (len(f"{number}{one.remainder}") + 2) * _DIGIT, [Label(0, 0, result_of(one), _LARGER, role)]
    text = printed(number, after_sign=place == 1 and one.blank != "right")
    return (len(text) - 0.5 * text.count(".") - text.count("(")) * _DIGIT, [
        Label(0, 0, Numerals(text), _LARGER, role)
    ]


def _stacked(number: Fraction, role: Type) -> tuple[float, list[Shape]]:
    """More than a whole is a mixed number."""
    whole, top = divmod(number.numerator, number.denominator)
    bar = len(str(number.denominator)) * _DIGIT + 0.12
    width = bar + (len(str(whole)) * _DIGIT + 0.1 if whole else 0)
    left, right = width / 2 - bar, width / 2
    return width, [
        *([Label(left - 0.07, 0, str(whole), 0.64, role, "right")] if whole else []),
        Label(right - bar / 2, -0.33, str(top), _LARGER, role),
        Lines(((left, 0, right, 0),), Stroke.THIN),
        Label(right - bar / 2, 0.33, str(number.denominator), _LARGER, role),
    ]
