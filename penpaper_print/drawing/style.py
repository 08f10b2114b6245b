"""A Style: a theme with its fonts found, and the floors that the printer or the reader sets."""

import pickle
from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cached_property, lru_cache
from typing import Literal

from penpaper_print.text.messages import Emphasised, Text
from penpaper_print.text.shaping import Face, Span
from penpaper_print.text.wording import Wording

from .gallery import Gallery
from .marks import BLACK, WHITE, Colour, Glyphs, Ink
from .shapes import Crayon, Pen, Stroke, Tone

Align = Literal["left", "centre", "right"]
_FULL_WEIGHT_CELL = 26.0
"""Lines thin a little in cells of fewer points than this, so that small figures do not clog."""


@dataclass(frozen=True, eq=False)
class Style:
    regular: Face
    medium: Face
    bold: Face
    italic: Face
    bold_italic: Face
    heading: Face
    body_size: float
    weights: dict[str, float]  # grid, border, frame, answer
    tones: dict[Tone, Colour]
    grid_colour: Colour
    headings: Literal["rule", "centred", "banner"]
    numbers: Literal["plain", "badge"]
    pips: Literal["dot", "diamond", "star"]
    lists: Literal["plain", "ticks", "ruled", "panel"]
    page_numbers: Literal["outer", "centred", "badge"]
    round_corners: bool
    least_type: float
    least_line: float
    least_grey: float
    is_grey: bool  # the press has black ink only
    words: Wording
    pictures: Gallery

    def __reduce__(self) -> "tuple[Callable[[bytes], Style], tuple[bytes]]":
        """A worker gets the same object with every job, so that what it remembers by style stays of use."""
        return _unpickled, (self._pickled,)

    @cached_property
    def _pickled(self) -> bytes:
        return pickle.dumps([getattr(self, field.name) for field in fields(self)])

    @cached_property
    def small_size(self) -> float:
        return max(self.least_type, self.body_size * 0.8)

    @property
    def is_large(self) -> bool:
        """Large type needs less of a step up to its headings."""
        return self.body_size > 15

    @cached_property
    def note_size(self) -> float:
        return max(self.least_type, self.body_size * 0.97)

    def spans(self, text: Text) -> list[Span]:
        """Running text, with its emphasis."""
        if not isinstance(text, Emphasised):
            return [Span(self.words.running(text), self.regular)]
        faces = ((self.regular, self.bold), (self.italic, self.bold_italic))
        pieces = self.words.punctuated(*(self.words(part) for part, _, _ in text.parts))
        return [Span(piece, faces[italic][bold]) for piece, (_, italic, bold) in zip(pieces, text.parts)]

    def colour(self, tone: Tone | Crayon | float) -> Colour:
        if isinstance(tone, Crayon):
            return self.colour(tone.in_grey) if self.is_grey else tone.colour
        colour = self.tones[tone] if isinstance(tone, Tone) else (round(1 - tone, 3),)
        if len(colour) == 1 and colour != WHITE:
            return (min(colour[0], round(1 - self.least_grey, 3)),)
        return colour

    def pen(self, stroke: Stroke | Pen, unit: float = _FULL_WEIGHT_CELL) -> Ink:
        """The ink of a line in a figure whose cells are `unit` points."""
        if isinstance(stroke, Pen):
            width = max(self.least_line, stroke.points + stroke.units * unit)
            return Ink(None, self.colour(stroke.tone), width, stroke.round, stroke.dash)
        weight, tone, rounded, dashed = _STROKES[stroke]
        thinning = min(1.0, max(0.62, unit / _FULL_WEIGHT_CELL))
        # Where the printer's floor thickens the grid, the heavier lines keep their lead over it.
        lift = max(0.0, self.least_line - self.weights["grid"] * thinning)
        width = round(self.weights[weight] * thinning + lift, 2)
        colour = self.grid_colour if tone is None else self.colour(tone)
        dash = (round(2.6 * thinning, 2), round(2 * thinning, 2)) if dashed else ()
        return Ink(None, colour, width, rounded or (self.round_corners and not dashed), dash)


@lru_cache(maxsize=4)
def _unpickled(values: bytes) -> Style:
    return Style(*pickle.loads(values))


_STROKES: dict[Stroke, tuple[str, Tone | None, bool, bool]] = {
    Stroke.GRID: ("grid", None, False, False),
    Stroke.GUIDE: ("grid", None, False, True),
    Stroke.THIN: ("grid", Tone.INK, False, False),
    Stroke.DASHED: ("grid", Tone.INK, False, True),
    Stroke.BORDER: ("border", Tone.INK, False, False),
    Stroke.FRAME: ("frame", Tone.INK, False, False),
    Stroke.SIGN: ("border", Tone.INK, True, False),
    Stroke.ANSWER: ("answer", Tone.ANSWER, True, False),
    Stroke.PLAYER_ONE: ("border", Tone.PLAYER_ONE, True, False),
    Stroke.PLAYER_TWO: ("border", Tone.PLAYER_TWO, True, False),
}


def set_text(
    x: float,
    y: float,
    text: str,
    face: Face,
    size: float,
    colour: Colour = BLACK,
    align: Align = "left",
    in_figure: bool = False,
) -> list[Glyphs]:
    """One line of text on the baseline `y`."""
    runs = face.runs(text, in_figure)
    if align != "left":
        x -= sum([run.width for run in runs]) * size / (2 if align == "centre" else 1)
    marks = []
    for run in runs:
        marks.append(Glyphs(x, y, run, size, colour))
        x += run.width * size
    return marks
