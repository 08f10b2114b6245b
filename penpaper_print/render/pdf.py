"""Pages painted as a PDF.

pydyf keeps the objects of the file. The drawing operators are written here, and each shape's are
remembered, because a book repeats the same grid lines and digits thousands of times.
"""

import io
import math
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from pydyf import PDF, Array, Dictionary, String

from penpaper_print.core.art import Art
from penpaper_print.drawing.inking import ink_shape
from penpaper_print.drawing.marks import (
    Anchor,
    Discs,
    Drawn,
    Glyphs,
    Group,
    Ink,
    Link,
    Mark,
    Outline,
    Page,
    Picture,
)
from penpaper_print.drawing.shapes import Shape
from penpaper_print.drawing.style import Style
from penpaper_print.drawing.weights import printable
from penpaper_print.text.fonts import Font
from penpaper_print.text.languages import runs_from_right
from penpaper_print.text.shaping import Run

from .pdf_fonts import EmbeddedFont, add, packed
from .pdf_outline import add_outline
from .pdf_pictures import Objects, colour_operator

_US = "penpaper-print"
_KAPPA = 0.5523  # a quarter circle as a Bézier curve


class About(NamedTuple):
    title: str = ""
    author: str = ""
    language: str = "en"
    interactive: bool = True  # bookmarks and links
    duplex: str = ""  # the edge to flip on


def paint_pdf(
    pages: Sequence[Page],
    style: Style,
    about: About,
    done: Callable[[int, int], None] | None = None,
    widest: dict[Art, float] | None = None,
    on_paper: bool = True,
) -> bytes:
    """`widest` is given the largest use of each picture, in points. `on_paper` flattens pictures onto white."""
    document = PDF()
    for key, text in (("Title", about.title), ("Author", about.author), ("Creator", _US), ("Producer", _US)):
        document.info[key] = String(text)
    preferences = {"PrintScaling": "/None"}
    if runs_from_right(about.language):
        preferences["Direction"] = "/R2L"
    if about.duplex:
        preferences["Duplex"] = f"/DuplexFlip{about.duplex.capitalize()}Edge"
    document.catalog.update({"Lang": String(about.language), "ViewerPreferences": Dictionary(preferences)})
    entries = [
        Dictionary(
            {"Type": "/Page", "Parent": document.pages.reference, "MediaBox": Array((0, 0, *page[:2]))}
        )
        for page in pages
    ]
    anchors: list[tuple[Anchor, Array]] = []
    for page, entry in zip(pages, entries):
        document.add_page(entry)
        anchors += [(one, Array([entry.reference, "/Fit"])) for one in page.marks if isinstance(one, Anchor)]
    anchors = anchors if about.interactive else []
    painter = _Painter(document, style, {anchor.name: destination for anchor, destination in anchors})
    for number, (page, entry) in enumerate(zip(pages, entries), 1):
        painter.page(page, entry)
        if done:
            done(number, len(pages))
    painter.finish(on_paper)
    if widest is not None:
        widest |= painter.objects.widest
    if bookmarks := [pair for pair in anchors if pair[0].title]:
        add_outline(document, bookmarks)
    stream = io.BytesIO()
    document.write(stream, version=b"1.5")
    return stream.getvalue()


class _Painter:
    """The origin is moved to the page's top left corner, and every y is written with its sign changed."""

    def __init__(self, document: PDF, style: Style, destinations: dict[str, Array]) -> None:
        self.document, self.style, self.destinations = document, style, destinations
        self.fonts: dict[Font, EmbeddedFont] = {}
        self.forms: dict[int, str] = {}
        self.font_names = Dictionary()
        self.shape = lru_cache(maxsize=20_000)(self._shape)
        self.shown = lru_cache(maxsize=20_000)(self._shown)
        self.objects = Objects(document, style.is_grey)
        self.links: list[bytes] = []
        self.out: list[str] = []
        self.height = self.reach = 0.0
        add(document, self.font_names)

    def page(self, page: Page, entry: Dictionary) -> None:
        self.height, self.reach, self.links = page.height, page.width + page.height, []
        content, entry["Resources"] = self.content(page.marks, f"1 0 0 1 0 {page.height:.3f} cm")
        entry["Contents"] = add(self.document, packed(content))
        if self.links:
            entry["Annots"] = Array(self.links)

    def content(self, marks: Iterable[Mark], first: str = "") -> tuple[bytes, Dictionary]:
        """A stream of operators, and the resources that it names."""
        outer, self.out = self.out, [first]
        self.paint(marks, 0, 0)
        content, resources = "\n".join(self.out), Dictionary({"Font": self.font_names.reference})
        if used := self.objects.named_in(content):
            resources["XObject"] = used
        self.out = outer
        return content.encode(), resources

    def finish(self, on_paper: bool) -> None:
        for font in self.fonts.values():
            font.finish()
        self.objects.finish(on_paper)

    def paint(self, marks: Iterable[Mark], x: float, y: float) -> None:
        """(x, y) is the origin on the page, which links need."""
        for mark in marks:
            if isinstance(mark, Group):
                self.out.append(_enter(mark))
                if mark.repeated:
                    self.form(mark.marks)
                else:
                    self.paint(mark.marks, x + mark.x, y + mark.y)
                self.out.append("Q")
            elif isinstance(mark, Drawn):
                self.out += [self.shape(shape, mark.unit) for shape in mark.figure.shapes]
            elif isinstance(mark, Glyphs | Outline | Discs | Picture):
                self.out.append(self.operators(mark))
            elif isinstance(mark, Link) and mark.anchor in self.destinations:
                left, top = x + mark.x, self.height - y - mark.y
                corners = Array(round(at, 2) for at in (left, top - mark.height, left + mark.width, top))
                link = {"Type": "/Annot", "Subtype": "/Link", "Rect": corners, "Border": "[0 0 0]"}
                self.links.append(
                    add(self.document, Dictionary(link | {"Dest": self.destinations[mark.anchor]}))
                )

    def form(self, marks: tuple[Mark, ...]) -> None:
        """Painted in place the first time, so that a single sheet stays plain; stored once after that."""
        if id(marks) not in self.forms:
            self.forms[id(marks)] = ""
            self.paint(marks, 0, 0)
            return
        if not self.forms[id(marks)]:
            content, resources = self.content(marks)
            bounds = Array((-self.reach, -self.reach, self.reach, self.reach))
            form = packed(content, Type="/XObject", Subtype="/Form", BBox=bounds, Resources=resources)
            self.forms[id(marks)] = self.objects.stored(form)
        self.out.append(f"/{self.forms[id(marks)]} Do")

    def _shown(self, run: Run, size: float) -> str:
        if run.font not in self.fonts:
            font = self.fonts[run.font] = EmbeddedFont(self.document, run.font, f"F{len(self.fonts) + 1}")
            self.font_names[font.name] = font.reference
        return self.fonts[run.font].shown(run, size)

    def _shape(self, shape: Shape, unit: float) -> str:
        return "\n".join(map(self.operators, ink_shape(shape, unit, self.style)))

    def operators(self, mark: Glyphs | Outline | Discs | Group | Picture) -> str:
        if isinstance(mark, Picture):
            return self.objects.shown(printable(mark, self.style))
        if isinstance(mark, Group):
            return " ".join((_enter(mark), *map(self.operators, mark.marks), "Q"))  # type: ignore[arg-type]
        if isinstance(mark, Glyphs):
            shown = self.shown(mark.run, mark.size)
            return f"{colour_operator(mark.colour, False)} BT {mark.x:.2f} {-mark.y:.2f} Td {shown} ET"
        start, finish = _ink(mark.ink)
        if isinstance(mark, Discs):
            return f"{start} {' '.join(_circle(x, -y, mark.radius) for x, y in mark.centres)} {finish}"
        close = " h" if mark.closed else ""
        paths = (
            f"{x:.3f} {-y:.3f} m " + " ".join([f"{x:.3f} {-y:.3f} l" for x, y in rest]) + close
            for (x, y), *rest in mark.paths
        )
        return f"{start} {' '.join(paths)} {finish}"


def _enter(group: Group) -> str:
    if not group.angle:
        return f"q 1 0 0 1 {group.x:.3f} {-group.y:.3f} cm"
    cos, sin = math.cos(math.radians(group.angle)), math.sin(math.radians(group.angle))
    return f"q {cos:.6f} {-sin:.6f} {sin:.6f} {cos:.6f} {group.x:.3f} {-group.y:.3f} cm"


@lru_cache(maxsize=1024)
def _ink(ink: Ink) -> tuple[str, str]:
    setup = [colour_operator(ink.fill, False)] if ink.fill else []
    if ink.stroke:
        dash = " ".join(f"{length:g}" for length in ink.dash)
        setup += [
            colour_operator(ink.stroke, True),
            f"{ink.width:.3f} w {ink.cap} J {int(ink.round)} j [{dash}] 0 d",
        ]
    return " ".join(
        setup
    ), "B" if ink.fill and ink.stroke else "f" if ink.fill else "S" if ink.stroke else "n"


def _circle(x: float, y: float, radius: float) -> str:
    k = radius * _KAPPA
    left, right, low, high = (f"{value:.3f}" for value in (x - radius, x + radius, y - radius, y + radius))
    west, cx, east, south, cy, north = (f"{value:.3f}" for value in (x - k, x, x + k, y - k, y, y + k))
    return (
        f"{right} {cy} m {right} {north} {east} {high} {cx} {high} c {west} {high} {left} {north} {left} {cy} c "
        f"{left} {south} {west} {low} {cx} {low} c {east} {low} {right} {south} {right} {cy} c h"
    )
