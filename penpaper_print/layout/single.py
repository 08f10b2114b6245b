"""One figure with its notes on a page cut to fit, for an SVG file."""

from penpaper_print.core.units import MM
from penpaper_print.drawing.figure import Figure
from penpaper_print.drawing.inking import unit_for_type
from penpaper_print.drawing.marks import Drawn, Group, Page
from penpaper_print.drawing.style import Style

from .blocks import Block, stack
from .cards.notes import lines_block, notes_block, part_of
from .furniture import reading_order

_MARGIN = 3 * MM


def single_page(figure: Figure, style: Style, exact: bool = False) -> Page:
    """An `exact` figure is in millimetres."""
    unit = MM if exact else max(figure.scale.good * MM, unit_for_type(figure, style))
    width = max(figure.width * unit, style.note_size * 18 if figure.notes else 0)
    picture = Group((width - figure.width * unit) / 2, 0, (Drawn(figure, unit),))
    block = Block(figure.height * unit, (picture,))
    if preamble := part_of(figure.notes, "preamble"):
        above = lines_block(preamble, style, width, style.note_size)
        block = stack([above, block._replace(before=style.note_size * 0.6)])
    if figure.notes:
        block = stack([block, notes_block(figure.notes, style, width, style.note_size)])
    page = Page(width + 2 * _MARGIN, block.height + 2 * _MARGIN, (Group(_MARGIN, _MARGIN, block.marks),))
    return reading_order(style)(page)
