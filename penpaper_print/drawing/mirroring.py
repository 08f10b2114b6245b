"""Left for right, for text that runs from the right. Words, pictures and a page's figures move, and are not flipped."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from penpaper_print.text.direction import FROM_RIGHT

from .figure import Figure
from .marks import Anchor, Area, Discs, Drawn, Glyphs, Group, Link, Mark, Outline, Page, Picture
from .shapes import Circles, Image, Label, Lines, Poly, Shape
from .style import Align

_OTHER_SIDE: dict[Align, Align] = {"left": "right", "centre": "centre", "right": "left"}


def mirrored(figure: Figure) -> Figure:
    narrower, wider = figure.narrower, figure.wider
    return replace(
        figure,
        shapes=tuple(_shape(shape, figure.width) for shape in figure.shapes),
        narrower=(lambda: mirrored(narrower())) if narrower else None,
        wider=(lambda: mirrored(wider())) if wider else None,
    )


def _shape(shape: Shape, width: float) -> Shape:
    if isinstance(shape, Label):
        # With no letter to go by, “1.” and “(3, 5)” would be set from the left.
        is_bare = isinstance(shape.text, str) and shape.text[1:] and not shape.text[0].isalpha()
        text = f"{FROM_RIGHT}{shape.text}" if is_bare and not str(shape.text).isdigit() else shape.text
        return shape._replace(
            x=width - shape.x, text=text, align=_OTHER_SIDE[shape.align], angle=-shape.angle
        )
    if isinstance(shape, Image):
        return shape._replace(x=width - shape.x)
    if isinstance(shape, Lines):
        return shape._replace(segments=tuple((width - a, b, width - c, d) for a, b, c, d in shape.segments))
    if isinstance(shape, Circles):
        return shape._replace(centres=tuple((width - x, y) for x, y in shape.centres))
    assert isinstance(shape, Poly)
    return shape._replace(points=tuple((width - x, y) for x, y in shape.points))


Repeated = dict[int, tuple[Sequence[Mark], tuple[Mark, ...]]]
"""By identity: marks that many pages show, kept so that it stays theirs, and the same mirrored."""


def mirrored_page(page: Page, repeated: Repeated) -> Page:
    """Margins, columns and lists change sides, so that the book opens from the right."""
    anchors = [mark for mark in page.marks if isinstance(mark, Anchor)]
    marks = tuple(_marks([mark for mark in page.marks if not isinstance(mark, Anchor)], repeated))
    return page._replace(marks=(*anchors, *[Group(page.width, 0, marks)] * bool(marks)))


def _marks(marks: Sequence[Mark], repeated: Repeated) -> Iterator[Mark]:
    """About x = 0."""
    line: list[Glyphs] = []
    for mark in (*marks, None):
        if line and not (isinstance(mark, Glyphs) and _runs_on(line[-1], mark)):
            yield from (one._replace(x=one.x - line[0].x - _end(line[-1])) for one in line)
            line = []
        if isinstance(mark, Glyphs):
            line.append(mark)
        elif isinstance(mark, Group) and mark.whole:
            yield mark._replace(x=-mark.x - mark.whole)
        elif isinstance(mark, Group):
            _, inner = repeated.get(id(mark.marks)) or (mark.marks, tuple(_marks(mark.marks, repeated)))
            if mark.repeated:
                repeated[id(mark.marks)] = mark.marks, inner
            yield mark._replace(x=-mark.x, marks=inner, angle=-mark.angle)
        elif isinstance(mark, Drawn):
            yield Group(-mark.figure.width * mark.unit, 0, (mark,))
        elif isinstance(mark, Picture | Link | Area):
            yield mark._replace(x=-mark.x - mark.width)
        elif isinstance(mark, Outline):
            yield mark._replace(paths=tuple(tuple((-x, y) for x, y in path) for path in mark.paths))
        elif isinstance(mark, Discs):
            yield mark._replace(centres=tuple((-x, y) for x, y in mark.centres))
        elif mark is not None:
            yield mark


def _end(glyphs: Glyphs) -> float:
    return glyphs.x + glyphs.run.width * glyphs.size


def _runs_on(before: Glyphs, after: Glyphs) -> bool:
    """The runs of one line are in their order already."""
    return before.y == after.y and abs(_end(before) - after.x) < 1e-6
