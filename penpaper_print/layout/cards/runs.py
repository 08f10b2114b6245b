"""A run of like cards, measured together: each part is as large as it is on any of them, so none ever moves."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from penpaper_print.drawing.figure import Note
from penpaper_print.drawing.style import Style
from penpaper_print.layout.blocks import Block, stack
from penpaper_print.layout.prose.setting import Prose
from penpaper_print.spec.designs import Box
from penpaper_print.text import markdown

from .card import Card, Cells
from .headings import Form, Heading, form_for, heading_block, natural_width
from .notes import NOTE_PARTS, Lists, lines_block, part_of

EDGE = 1.5
"""Room for the half of a frame's line that lies outside its figure."""
_NARROWEST_EMS = 4


class Run:
    """Figures of one shape all fill one box. Others all have one size of cell."""

    def __init__(self, cards: Sequence[Card], style: Style, turned: bool = False) -> None:
        self.cards, self.style, self.turned = cards, style, turned
        self.note_size = style.note_size if cards[0].is_written_on else style.small_size
        sides = {(card.figure.width, card.figure.height) for card in cards}
        self.width, self.height = max(side[0] for side in sides), max(side[1] for side in sides)
        self.is_scaled = all(
            abs(width * self.height / (height * self.width) - 1) < 0.1 for width, height in sides
        )
        shares = [(card.cells, self._share(card)) for card in cards]
        largest = max(cards, key=lambda card: card.figure.width * card.figure.height).cells
        least = max(cells.least * share for cells, share in shares)
        good = max(cells.good * share for cells, share in shares)
        self.cells = Cells(least, good, max(least, largest.most), largest.letter)
        self.headings = {card.heading.outline() for card in cards}
        self.notes = {name: self._distinct(name) for name in NOTE_PARTS}
        self.rules = list(dict.fromkeys(card.rules for card in cards if card.rules))
        # Fitting asks for the same few widths and sizes over and over.
        self.form, self.text_height = cache(self._form), cache(self._text_height)
        self._narrowed, self._stepped = cache(self._narrower), cache(self._step)

    def _share(self, card: Card) -> float:
        return (
            max(card.figure.width / self.width, card.figure.height / self.height) if self.is_scaled else 1.0
        )

    def _distinct(self, name: str) -> list[tuple[Note, ...]]:
        parts = (part_of(notes, name) for notes in dict.fromkeys(card.figure.notes for card in self.cards))
        return [part for part in dict.fromkeys(parts) if part]

    @cached_property
    def lists(self) -> dict[tuple[Note, ...], Lists]:
        return {notes: Lists(notes, self.style) for notes in self.notes["list"]}

    @property
    def extent(self) -> tuple[float, float]:
        """Of the figures on the page, in cells."""
        return (self.height, self.width) if self.turned else (self.width, self.height)

    def unit_of(self, card: Card, unit: float) -> float:
        return max(unit, min(card.cells.most, unit / self._share(card)))

    def has(self, name: str) -> bool:
        if name == "heading":
            return any(
                one.number or one.title or one.grade or one.owner or one.reference for one in self.headings
            )
        return bool(self.rules if name == "rules" else self.notes.get(name, True))

    def _form(self, width: float) -> Form:
        return form_for(self.headings, width, self.style)

    def heading_width(self, width: float) -> float:
        """How narrow the headings can be and keep the form that they have at `width`."""
        return max(natural_width(heading, self.form(width), self.style) for heading in self.headings)

    def prose(self, text: str, width: float, align: str = "") -> Block:
        size = max(self.style.least_type, self.style.body_size * 0.92)
        prose = Prose(self.style, width, size, align or "left")  # type: ignore[arg-type]
        return stack(prose.blocks(markdown.parse(text), gap=0.35))

    def _tallest(self, width: float) -> Iterable[Heading]:
        """Of the headings that differ only in a title that fits its line, the widest stands for all."""
        form, found = self.form(width), dict[Heading, Heading]()
        for one in sorted(self.headings, key=lambda one: self.style.heading.width(one.title)):
            fits = one.title and natural_width(one, form, self.style) <= width
            found[one._replace(title="\0") if fits else one] = one
        return found.values()

    def _text_height(self, leaf: Box, width: float, size: float) -> float:
        style = self.style
        if not self.has(leaf.sort):
            return 0.0
        if width < self.note_size * _NARROWEST_EMS:
            return float("inf")
        if leaf.sort == "heading":
            return max(
                heading_block(one, self.form(width), width, style, {}).height for one in self._tallest(width)
            )
        if leaf.sort == "list":
            return max(lists.height(width, size, leaf.columns) for lists in self.lists.values())
        if leaf.sort in ("rules", "text"):
            return max(self.prose(text, width).height for text in ([leaf.text] if leaf.text else self.rules))
        return max(lines_block(notes, style, width, self.note_size).height for notes in self.notes[leaf.sort])

    def arrangements(self, width: float) -> list[Callable[[], "Run"]]:
        """Other ways to draw these figures, for a page on which they are cramped. Each is drawn only if asked for."""
        figures = [card.figure for card in self.cards]
        ways: list[Callable[[], Run]] = []
        if any(figure.narrower for figure in figures):
            ways.append(lambda: self._narrowed(round(width)))
        if any(figure.wider for figure in figures):
            ways.append(lambda: self._wider)
        if not self.turned and all(figure.turns for figure in figures):
            ways.append(lambda: self._turned)
        return ways

    def _narrower(self, width: float) -> "Run":
        """Each figure takes steps until it fits; if all fit already, each takes one."""

        def is_wide(card: Card) -> bool:
            return card.figure.width * card.cells.least + 2 * EDGE > width - 0.5

        cards, steps = [], 0 if any(map(is_wide, self.cards)) else 1
        for card in self.cards:
            taken = 0
            while card.figure.narrower and (is_wide(card) or taken < steps):
                card, taken = self._stepped(card), taken + 1
            cards.append(card)
        return Run(cards, self.style)

    def _step(self, card: Card) -> Card:
        assert card.figure.narrower
        return card.showing(card.figure.narrower(), self.style)

    @cached_property
    def _wider(self) -> "Run":
        cards = [
            card.showing(card.figure.wider(), self.style) if card.figure.wider else card
            for card in self.cards
        ]
        return Run(cards, self.style)

    @cached_property
    def _turned(self) -> "Run":
        return Run(self.cards, self.style, turned=True)


class Sized(NamedTuple):
    """A run at one size of cell and one of list type: the contents of a design's leaves."""

    run: Run
    unit: float
    size: float

    @property
    def em(self) -> float:
        return min(self.run.note_size, 14.0)

    @property
    def corner(self) -> tuple[float, float]:
        """The width and the height of the figures' box."""
        across, down = self.run.extent
        return across * self.unit + 2 * EDGE, down * self.unit + 2 * EDGE

    def height(self, leaf: Box, width: float) -> float:
        if leaf.sort == "figure-in-list" and self.run.has("list"):
            lists = self.run.lists.values()
            return max(one.around(width, self.size, leaf.columns, self.corner).height for one in lists)
        if leaf.sort in ("figure", "figure-in-list"):
            return self.corner[1] if self.corner[0] <= width + 0.001 else float("inf")
        if leaf.sort in ("space", "rule"):
            return leaf.height if leaf.sort == "space" else 2.0
        return self.run.text_height(leaf, width, self.size if leaf.sort == "list" else 0.0)

    def weight(self, leaf: Box) -> float:
        return float(self.run.has(leaf.sort))

    def gap(self, upper: Box | None) -> float:
        return self.em * (1.6 if upper is None else 0.25 if upper.sort == "heading" else 0.65)
