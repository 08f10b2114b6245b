"""Lines of text as blocks."""

from collections.abc import Sequence

from penpaper_print.drawing.marks import BLACK, Colour, Glyphs
from penpaper_print.drawing.style import Align
from penpaper_print.text.lines import balanced, break_lines
from penpaper_print.text.shaping import Span, shaped

from .blocks import Block

LEADING = 1.38


def set_lines(
    spans: Sequence[Span],
    size: float,
    width: float,
    align: Align = "left",
    colour: Colour = BLACK,
    x: float = 0.0,
    leading: float = LEADING,
    hyphenate: bool = False,
    is_prose: bool = False,
) -> list[Block]:
    """One block a line, tied so that no first or last line is left alone on a page."""
    lines = balanced(spans, size, width) if align == "centre" else break_lines(spans, size, width, hyphenate)
    backwards = bool(spans) and spans[0].face.is_backwards("".join([span.text for span in spans]))
    # Prose that runs against its book keeps to the far side, and a clue to its number.
    # A book that runs from the right is mirrored later.
    share = {
        "left": is_prose and bool(spans) and backwards != spans[0].face.from_right,
        "centre": 0.5,
        "right": 1,
    }[align]
    blocks = []
    for number, line in enumerate(lines):
        runs = list(shaped(line, backwards))
        left = x + (width - sum([run.width for run in runs]) * size) * share
        marks = []
        for run in runs:
            marks.append(Glyphs(left, baseline(size, leading), run, size, colour))
            left += run.width * size
        tied = number in (0, len(lines) - 2) and number < len(lines) - 1
        blocks.append(Block(size * leading, tuple(marks), keep_with_next=tied))
    return blocks


def baseline(size: float, leading: float = LEADING) -> float:
    """From the top of a line."""
    return size * (leading / 2 + 0.33)
