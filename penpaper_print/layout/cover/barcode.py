"""The barcode's corner of the back cover."""

import re
from typing import NamedTuple

from barcode import EAN13

from penpaper_print.core.errors import PenpaperError
from penpaper_print.core.isbn import thirteen_digits
from penpaper_print.core.paper import PageSize
from penpaper_print.core.printers import Barcode
from penpaper_print.core.units import INCH, MM
from penpaper_print.drawing.marks import BLACK, WHITE, Group, Ink, Mark, box
from penpaper_print.drawing.style import Style, set_text

_MODULE = 0.33 * MM
"""The narrowest bar, at the standard's nominal size."""
_WIDTH = 2 * INCH
_PAD, _TYPE = 7.0, 10.0


class Corner(NamedTuple):
    marks: tuple[Mark, ...] = ()
    height: float = 0.0  # from the foot of the cover
    warning: str = ""


def barcode_corner(room: Barcode | None, isbn: str, trim: PageSize, style: Style) -> Corner:
    """A white box for a printer that adds the barcode. For one that does not, the ISBN's own, or nothing."""
    if room is None or not (room.added_by_printer or isbn):
        return Corner()
    width, height, margin = min(room.width * INCH, _WIDTH), room.height * INCH, room.margin * INCH
    marks: list[Mark] = [box(0, 0, width, height, Ink(WHITE))]
    if not room.added_by_printer:
        try:
            marks += _ean_13(thirteen_digits(isbn), width, height, style)
        except PenpaperError as error:
            return Corner(warning=f"the cover has no barcode: {error}")
    corner = Group(trim.width - margin - width, trim.height - margin - height, tuple(marks), whole=width)
    return Corner((corner,), margin + height)


def _ean_13(digits: str, width: float, height: float, style: Style) -> list[Mark]:
    (modules,) = EAN13(digits).build()
    left, baseline = (width - (len(modules) - 4) * _MODULE) / 2, height - _PAD
    marks: list[Mark] = []
    for bar in re.finditer("1+", modules):
        is_guard = bar.start() in (0, 2, 46, 48, 92, 94)
        foot = baseline - _TYPE * (0.35 if is_guard else 0.9)
        marks.append(box(left + bar.start() * _MODULE, _PAD, len(bar[0]) * _MODULE, foot - _PAD, Ink(BLACK)))
    # The first digit stands in the margin, and each of the others under its seven modules.
    starts = [-8, *range(3, 45, 7), *range(50, 92, 7)]
    for digit, start in zip(digits, starts):
        marks += set_text(
            left + (start + 3.5) * _MODULE, baseline, digit, style.regular, _TYPE, BLACK, "centre"
        )
    return marks
