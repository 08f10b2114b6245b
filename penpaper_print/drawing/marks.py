"""Ink on paper: all that a painter needs to know. Lengths are points, and y runs downwards."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from penpaper_print.core.art import Art
from penpaper_print.core.art import Colour as Colour
from penpaper_print.text.shaping import Run

from .figure import Figure
from .shapes import Point

BLACK: Colour = (0.0,)
WHITE: Colour = (1.0,)


class Ink(NamedTuple):
    fill: Colour | None = None
    stroke: Colour | None = None
    width: float = 0.0
    round: bool = False
    dash: tuple[float, ...] = ()

    @property
    def cap(self) -> int:
        """As PDF numbers them: butt, round, square. Square ends let the lines of a grid meet in clean corners."""
        return 1 if self.round else 0 if self.dash else 2


class Outline(NamedTuple):
    """Paths through points, all in one ink."""

    paths: tuple[tuple[Point, ...], ...]
    ink: Ink
    closed: bool = False


class Discs(NamedTuple):
    centres: tuple[Point, ...]
    radius: float
    ink: Ink


class Glyphs(NamedTuple):
    """Text in one font, from the left end of its baseline."""

    x: float
    y: float
    run: Run
    size: float
    colour: Colour = BLACK


class Picture(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    art: Art
    colour: Colour = BLACK  # of a picture in one ink
    flipped: bool = False


class Anchor(NamedTuple):
    """A place that links and page references name. With a title, it is a bookmark too."""

    name: str
    title: str = ""
    level: int = 0


class Link(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    anchor: str


class Area(NamedTuple):
    """Where a puzzle lies, for the studio's pointer. Painters pass it by."""

    x: float
    y: float
    width: float
    height: float
    anchor: str


class Group(NamedTuple):
    """Marks moved to (x, y) and turned clockwise about it. A `repeated` tuple of marks is stored once."""

    x: float
    y: float
    marks: "tuple[Mark, ...]"
    angle: float = 0.0
    repeated: bool = False
    whole: float = 0.0  # the width of marks that a mirrored page moves as they are, such as a barcode


class Drawn(NamedTuple):
    """A figure at `unit` points to a cell. It is inked as it is painted, which keeps long books small."""

    figure: Figure
    unit: float


class Pending(NamedTuple):
    """Marks that need page numbers. Layout puts them in its place once those are known, so no painter meets one."""

    marks: "Callable[[Mapping[str, int]], tuple[Mark, ...]]"


Mark = Pending | Outline | Discs | Glyphs | Picture | Anchor | Link | Area | Group | Drawn


class Page(NamedTuple):
    width: float
    height: float
    marks: tuple[Mark, ...]


def box(x: float, y: float, width: float, height: float, ink: Ink) -> Outline:
    return Outline((((x, y), (x + width, y), (x + width, y + height), (x, y + height)),), ink, closed=True)


def line(x1: float, y1: float, x2: float, y2: float, ink: Ink) -> Outline:
    return Outline((((x1, y1), (x2, y2)),), ink)
