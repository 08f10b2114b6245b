"""Capitals or small letters, and direction. They change the print alone: a puzzle's text stays as it is."""

import re
from dataclasses import replace
from typing import Literal

from penpaper_print.drawing.figure import Figure
from penpaper_print.drawing.mirroring import mirrored
from penpaper_print.drawing.shapes import Label, Shape, Type
from penpaper_print.text.direction import is_right_to_left
from penpaper_print.text.languages import lower, upper

from .cells import printed

Case = Literal["upper", "lower"]
CASE_SYNONYMS = {"lowercase": "lower", "small": "lower", "uppercase": "upper", "capitals": "upper"}
_LIFT = 0.08
"""In ems. A label is centred on its capitals, which leaves small letters low in a cell."""


def in_case(text: str, case: Case | None, language: str | None = None) -> str:
    """A word or a phrase. The English `I` stays a capital."""
    text = printed(text)
    if case == "lower":
        parts = [text] if language else re.split(r"((?<![\w-])I(?![\w-]))", text)
        return "".join(part if part == "I" and not language else lower(part, language) for part in parts)
    return upper(text, language) if case else text


def lettered(figure: Figure, case: Case | None, language: str | None = None) -> Figure:
    """A figure whose labels are a grid's capitals."""
    if case != "lower":
        return figure

    def small(shape: Shape) -> Shape:
        if isinstance(shape, Label) and isinstance(shape.text, str) and shape.text.isupper():
            return shape._replace(text=lower(shape.text, language), y=shape.y - _LIFT * shape.size)
        return shape

    narrower = figure.narrower
    return replace(
        figure,
        shapes=tuple(map(small, figure.shapes)),
        narrower=(lambda: lettered(narrower(), case, language)) if narrower else None,
    )


def facing(figure: Figure, words: str) -> Figure:
    """A figure for words that run from the right does so too, in any book."""
    return mirrored(figure) if is_right_to_left(words) else figure


def cell_label(x: float, y: float, cell: str, size: float, look: Type = Type.CLUE) -> Label:
    """A cluster or an Arabic letter may be wider than any capital."""
    return (
        Label(x, y, cell, size, look) if cell.isascii() else Label(x, y, printed(cell), size, look, fit=0.86)
    )
