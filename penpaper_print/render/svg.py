"""One figure as an SVG file. Letters are outlines, so the file looks right where the font is not installed."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

import svgwrite

from ..core.units import MM
from ..drawing.fonts import Font
from ..drawing.inking import inked
from ..drawing.marks import Colour, Discs, Drawn, Glyphs, Group, Ink, Mark, Outline, Page
from ..drawing.style import Style


def paint_svg(page: Page, style: Style, title: str) -> str:
    size = f"{page.width / MM:.3f}mm", f"{page.height / MM:.3f}mm"
    drawing = svgwrite.Drawing(size=size, viewBox=f"0 0 {page.width:.3f} {page.height:.3f}", debug=False)
    drawing.set_desc(title="".join(letter for letter in title if letter.isprintable()))
    drawing.add(drawing.rect(size=(f"{page.width:.3f}", f"{page.height:.3f}"), fill="#fff"))
    _Painter(drawing, style).paint(drawing, page.marks)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{drawing.tostring()}\n'


class _Painter:
    def __init__(self, drawing: Any, style: Style) -> None:
        self.drawing, self.style = drawing, style
        self.glyphs: dict[tuple[Font, str], str] = {}

    def paint(self, parent: Any, marks: Iterable[Mark]) -> None:
        drawing = self.drawing
        for mark in marks:
            if isinstance(mark, Glyphs):
                self.text(parent, mark)
            elif isinstance(mark, Outline):
                parent.add(drawing.path(_path(mark), **_ink(mark.ink)))
            elif isinstance(mark, Discs):
                r = f"{mark.radius:.3f}"
                half = f"a{r} {r} 0 1 0 {{}}{2 * mark.radius:.3f} 0"
                rings = (
                    f"M{x - mark.radius:.3f} {y:.3f}{half.format('')}{half.format('-')}z"
                    for x, y in mark.centres
                )
                parent.add(drawing.path("".join(rings), **_ink(mark.ink)))
            elif isinstance(mark, Drawn):
                self.paint(parent, inked(mark.figure, mark.unit, self.style))
            elif isinstance(mark, Group):
                turn = f" rotate({mark.angle:g})" if mark.angle else ""
                self.paint(
                    parent.add(drawing.g(transform=f"translate({mark.x:.3f} {mark.y:.3f}){turn}")), mark.marks
                )

    def text(self, parent: Any, mark: Glyphs) -> None:
        scale, x, fill = mark.size / _em(mark.font), mark.x, _colour(mark.colour)
        if len(mark.text) > 1:
            parent = parent.add(self.drawing.g())
            parent.set_desc(title=mark.text)
        for letter in mark.text:
            if not letter.isspace():
                if (name := self.glyphs.get((mark.font, letter))) is None:
                    name = self.glyphs[mark.font, letter] = f"g{len(self.glyphs)}"
                    self.drawing.defs.add(self.drawing.path(_outline(mark.font, letter), id=name))
                place = f"matrix({scale:.5g} 0 0 {-scale:.5g} {x:.2f} {mark.y:.2f})"
                parent.add(self.drawing.use(f"#{name}", transform=place, fill=fill))
            x += mark.font.width(letter) * mark.size if len(mark.text) > 1 else 0


def _path(mark: Outline) -> str:
    close = "z" if mark.closed else ""
    return "".join("M" + " ".join(f"{x:.3f} {y:.3f}" for x, y in path) + close for path in mark.paths)


@lru_cache(maxsize=256)
def _colour(colour: Colour | None) -> str:
    return "#" + "".join(f"{round(part * 255):02x}" for part in (colour * 3)[:3]) if colour else "none"


@lru_cache(maxsize=256)
def _ink(ink: Ink) -> dict[str, str]:
    attributes = {"fill": _colour(ink.fill)}
    if ink.stroke:
        attributes |= {"stroke": _colour(ink.stroke), "stroke_width": f"{ink.width:.3g}"}
        attributes |= {"stroke_linecap": ("butt", "round", "square")[ink.cap]}
        attributes |= {"stroke_linejoin": "round"} if ink.round else {}
        attributes |= {"stroke_dasharray": " ".join(f"{length:g}" for length in ink.dash)} if ink.dash else {}
    return attributes


def _em(font: Font) -> int:
    return int(font.loaded.face.unitsPerEm)


@cache
def _outlines(font: Font) -> Any:
    from fontTools.ttLib import TTFont

    tables = TTFont(font.stream(), fontNumber=0, lazy=True)
    # Numbers for names spare the reading of tables that only name the glyphs.
    tables.setGlyphOrder([str(number) for number in range(tables["maxp"].numGlyphs)])
    return tables.getGlyphSet()


@lru_cache(maxsize=4096)
def _outline(font: Font, letter: str) -> str:
    from fontTools.pens.svgPathPen import SVGPathPen

    glyphs = _outlines(font)
    pen = SVGPathPen(glyphs, ntos=lambda number: f"{number:g}")
    glyphs[str(font.loaded.face.charToGlyph[ord(letter)])].draw(pen)
    return str(pen.getCommands()) or "M0 0"
