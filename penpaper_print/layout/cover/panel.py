"""What every front and back is made of. Each is drawn from the top left corner of its trim."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from penpaper_print.core.paper import PageSize
from penpaper_print.core.units import INCH
from penpaper_print.drawing.figure import Figure
from penpaper_print.drawing.marks import WHITE, Colour, Discs, Group, Ink, Mark, Picture
from penpaper_print.drawing.shapes import Point
from penpaper_print.drawing.style import Style, set_text
from penpaper_print.layout.blocks import Block, stack
from penpaper_print.layout.content import Content
from penpaper_print.layout.lines import set_lines
from penpaper_print.layout.titles import rounded_box
from penpaper_print.spec.cover import Cover
from penpaper_print.spec.settings import Settings
from penpaper_print.text.lines import fitted_size
from penpaper_print.text.messages import say
from penpaper_print.text.shaping import Face, Span

from .art import Palette, card


@dataclass
class Panel:
    content: Content
    cover: Cover
    style: Style
    palette: Palette
    trim: PageSize
    least_margin: float = 0.45 * INCH

    def narrowed(self, margin: float) -> "Panel":
        return replace(self, least_margin=margin)

    @property
    def settings(self) -> Settings:
        return self.content.book.settings

    @property
    def margin(self) -> float:
        return max(self.least_margin, self.trim.width * 0.1)

    @property
    def width(self) -> float:
        return self.trim.width - 2 * self.margin

    @property
    def centre(self) -> float:
        return self.trim.width / 2

    @property
    def top(self) -> float:
        """Where a front's title may begin: under the series badge."""
        usual = max(self.margin, self.trim.height * 0.085)
        return max(usual, self._badge_top + self._badge_size * 2.9) if self.cover.badge else usual

    @property
    def is_formal(self) -> bool:
        return self.style.headings == "centred"

    def words(
        self, text: str, face: Face, size: float, colour: Colour, lines: int, leading: float = 1.2
    ) -> Block:
        if not text:
            return Block(0)
        least = self.style.least_type
        size = fitted_size(text, face, max(size, least), least, self.width, lines)
        set_ = set_lines([Span(text, face)], size, self.width, "centre", colour, self.margin, leading)
        return stack(set_, size * 0.55)

    def titles(self, colour: Colour, second: Colour, scale: float = 1.0) -> Block:
        title, em = self.settings.title, min(self.trim.width, self.trim.height * 0.72) * scale
        lines = self.words(title, self.style.heading, em / 5.6, colour, 2 if len(title) < 36 else 4, 1.04)
        block = stack([lines, self.subtitle(second, scale)])
        too_high = block.height > self.trim.height * 0.36 and scale > 0.3
        return self.titles(colour, second, scale * 0.9) if too_high else block

    def subtitle(self, colour: Colour, scale: float = 1.0) -> Block:
        face = self.style.italic if self.is_formal else self.style.medium
        size = min(self.trim.width, self.trim.height * 0.72) * scale / 22
        return self.words(self.settings.subtitle, face, size, colour, 3)

    def author(self, colour: Colour) -> Block:
        return self.words(self.settings.author, self.style.medium, min(self.trim) / 24, colour, 2)

    def foot(self, colour: Colour) -> tuple[Mark, float]:
        """The author's name, and where the room above it ends."""
        author, height = self.author(colour), self.trim.height
        top = height - self.margin * 0.8 - author.height
        return Group(0, top, author.marks), top - (height * 0.03 if author.height else 0)

    def figures(self, side: float, count: int = 12) -> list[Figure]:
        """Those of the book that can be read at this size."""
        return [one for one in self.content.emblems(count) if self.card(one, 0, 0, side)]

    def card(self, figure: Figure, x: float, y: float, side: float, angle: float = 0) -> list[Mark]:
        return card(figure, self.style, self.palette, x, y, side, 0 if self.is_formal else angle)

    def count(self, x: float, y: float, radius: float) -> list[Mark]:
        """How many puzzles, on a disc."""
        count, style = len(self.content.made.items), self.style
        word = self.content.book.style.words(say("book.cover-puzzles", count=count))
        small = min(radius * 0.3, radius * 1.35 / max(0.1, style.bold.width(word)))
        if count < 10 or small < style.least_type:
            return []
        large = min(radius * 0.85, radius * 1.45 / style.heading.width(str(count)))
        marks: tuple[Mark, ...] = (
            Discs(((0, 0),), radius, Ink(self.palette.accent, self.palette.ground, 3)),
            *set_text(0, radius * 0.14, str(count), style.heading, large, self.palette.on_accent, "centre"),
            *set_text(0, radius * 0.52, word, style.bold, small, self.palette.on_accent, "centre"),
        )
        x = min(x, self.trim.width - self.margin * 0.8 - radius)
        y = min(y, self.trim.height - self.margin * 0.8 - radius)
        return [Group(x, y, marks, 0 if self.is_formal else 8)]

    def stickers(self, places: Sequence[Point], radius: float) -> list[Mark]:
        """Each on a white disc, for as many as there are places."""
        marks: list[Mark] = []
        edge = self.margin * 0.65 + radius
        for at, (art, (x, y)) in enumerate(zip(self.cover.stickers or (), places)):
            # A line drawing leaves its corners empty, and a photograph does not.
            unit = radius * (1.5 if art.is_ink else 1.32) / max(art.width, art.height)
            width, height = art.width * unit, art.height * unit
            disc = Discs(((0, 0),), radius, Ink(WHITE, self.palette.accent, radius * 0.11))
            picture = Picture(-width / 2, -height / 2, width, height, art, self.palette.dark)
            x = min(max(x, edge), self.trim.width - edge)
            marks.append(Group(x, y, (disc, picture), 0 if self.is_formal else (-9, 7, 10, -6)[at % 4]))
        return marks

    @property
    def _badge_top(self) -> float:
        return max(0.32 * INCH, self.trim.width * 0.05 + 12)

    @property
    def _badge_size(self) -> float:
        fitting = self.width * 0.85 / max(1.0, self.style.bold.width(self.cover.badge))
        return max(self.style.least_type, min(min(self.trim) / 28, fitting))

    def badge(self) -> list[Mark]:
        """The series, in the same place in every design, so that volumes match on a shelf."""
        if not self.cover.badge:
            return []
        face, size, top = self.style.bold, self._badge_size, self._badge_top
        width, height = (face.width(self.cover.badge) + 2.2) * size, size * 1.9
        ink = Ink(self.palette.accent, self.palette.ground, 2)
        y = top + (height + face.cap_height * size) / 2
        return [
            rounded_box(self.centre - width / 2, top, width, height, height / 2, ink),
            *set_text(self.centre, y, self.cover.badge, face, size, self.palette.on_accent, "centre"),
        ]
