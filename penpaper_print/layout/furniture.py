"""A leaf made into a page: margins, bleed, running head and page number, and all that waited for page numbers."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import groupby
from typing import Any

from penpaper_print.drawing.marks import WHITE, Anchor, Group, Ink, Mark, Page, Pending, line
from penpaper_print.drawing.mirroring import mirrored_page
from penpaper_print.drawing.shapes import Pen, Tone
from penpaper_print.drawing.style import Align, Style, set_text
from penpaper_print.spec.copies import Copy
from penpaper_print.spec.templates import Templates
from penpaper_print.text import markdown
from penpaper_print.text.lines import shortened
from penpaper_print.text.messages import say

from .flow import Leaf
from .geometry import Frame
from .titles import rounded_box


def furnished(
    leaves: list[Leaf],
    frame: Frame,
    style: Style,
    templates: Templates,
    values: dict[str, Any],
    page_of: Mapping[str, int],
) -> Sequence[Page]:
    """Each page is made when it is asked for. `values` are what the templates of the running heads know of the book."""

    @cache
    def head(section: str, kind: str, is_right: bool) -> tuple[Mark, ...]:
        name = "head-right.md" if is_right else "head-left.md"
        with templates.place(name).blamed():
            tree = markdown.parse(templates.render(name, values | {"section": section, "kind": kind}))
            return _head(
                style.words.running(" ".join(markdown.plain_text(tree).split())), frame, style, is_right
            )

    numbers = [
        number for _, its in groupby(leaves, lambda leaf: leaf.copy) for number, _ in enumerate(its, 1)
    ]
    as_read = reading_order(style)

    def page(position: int) -> Page:
        leaf, number = leaves[position], numbers[position]
        is_right = number % 2 == 1
        anchors = [mark for mark in leaf.marks if isinstance(mark, Anchor)]
        body = tuple(_resolved((mark for mark in leaf.marks if not isinstance(mark, Anchor)), page_of))
        marks: list[Mark] = []
        if body:
            marks += head(leaf.section, leaf.kind, is_right) if leaf.headed and frame.head else ()
            marks.append(Group(0, frame.edge + frame.head, body))
            marks += (
                _folio(number, frame, style, is_right, bool(leaf.copy))
                if frame.is_bound and leaf.numbered
                else ()
            )
            marks += _sheet_code(leaf.copy, number, frame, style) if leaf.copy else ()
        left_bleed = frame.bleed if frame.bleeds_inside or not is_right else 0
        width = frame.page_width + frame.bleed * (2 if frame.bleeds_inside else 1)
        placed = [Group(left_bleed + frame.left(is_right), frame.bleed, tuple(marks))] if marks else []
        return as_read(Page(width, frame.page_height + 2 * frame.bleed, (*anchors, *placed)))

    return _Pages(len(leaves), page)


class _Pages(Sequence[Page]):
    def __init__(self, count: int, page: Callable[[int], Page]) -> None:
        self._positions, self._page = range(count), page

    def __len__(self) -> int:
        return len(self._positions)

    def __getitem__(self, at: Any) -> Any:
        found = self._positions[at]
        return self._page(found) if isinstance(found, int) else list(map(self._page, found))


def reading_order(style: Style) -> Callable[[Page], Page]:
    """Pages are laid out from the left, whichever way the book runs."""
    return partial(mirrored_page, repeated={}) if style.regular.from_right else lambda page: page


def _resolved(marks: Iterable[Mark], page_of: Mapping[str, int]) -> Iterator[Mark]:
    for mark in marks:
        if isinstance(mark, Pending):
            yield from mark.marks(page_of)
        elif isinstance(mark, Group) and not mark.repeated:
            yield mark._replace(marks=tuple(_resolved(mark.marks, page_of)))
        else:
            yield mark


def _outer_edge(frame: Frame, is_right: bool) -> tuple[float, Align]:
    return (frame.width, "right") if is_right else (0.0, "left")


def _head(text: str, frame: Frame, style: Style, is_right: bool) -> tuple[Mark, ...]:
    face = {"centred": style.italic, "banner": style.medium}.get(style.headings, style.regular)
    colour = style.colour(Tone.ACCENT if style.headings == "banner" else Tone.DARK)
    if not (text := shortened(text, face, style.small_size, frame.width)):
        return ()
    y = frame.edge + style.small_size * 0.9
    if style.headings == "centred":
        under, pen = y + style.small_size * 0.6, style.pen(Pen(Tone.INK, 0.4, round=False))
        rule = line(0.5, under, frame.width - 0.5, under, pen)
        return *set_text(frame.width / 2, y, text, face, style.small_size, colour, "centre"), rule
    x, align = _outer_edge(frame, is_right)
    marks: list[Mark] = [*set_text(x, y, text, face, style.small_size, colour, align)]
    reach, middle = (face.width(text) + 1) * style.small_size, y - style.small_size * 0.33
    if style.headings == "banner" and reach < frame.width - 20:
        start, end = (2, frame.width - reach) if is_right else (reach, frame.width - 2)
        marks.append(line(start, middle, end, middle, style.pen(Pen(Tone.ACCENT, 2.2, dash=(0.01, 6)))))
    return tuple(marks)


def _foot(frame: Frame, style: Style) -> float:
    return frame.page_height - frame.edge - style.small_size * 0.4


def _folio(number: int, frame: Frame, style: Style, is_right: bool, keeps_aside: bool) -> list[Mark]:
    """A class set's code takes the inner half of the foot, so its page numbers keep to the outer edge."""
    size, y, text = style.small_size, _foot(frame, style), str(number)
    middle, reach = y - style.medium.cap_height * size / 2, style.medium.width(text) * size / 2
    if style.page_numbers == "badge":
        half = max(size * 0.72, reach + size * 0.45)
        x = frame.width - half if is_right else half
        badge = rounded_box(
            x - half, middle - size * 0.7, 2 * half, size * 1.4, size * 0.7, Ink(style.colour(Tone.ACCENT))
        )
        return [badge, *set_text(x, y, text, style.medium, size, WHITE, "centre")]
    if style.page_numbers == "centred" and not keeps_aside:
        x, pen = frame.width / 2, style.pen(Pen(Tone.INK, 0.5, round=False))
        dashes = [
            line(x + way * (reach + size * 0.6), middle, x + way * (reach + size * 2), middle, pen)
            for way in (-1, 1)
        ]
        return [*dashes, *set_text(x, y, text, style.regular, size, align="centre")]
    x, align = _outer_edge(frame, is_right)
    return [*set_text(x, y, text, style.medium, size, align=align)]


def _sheet_code(copy: Copy, number: int, frame: Frame, style: Style) -> list[Mark]:
    size, code = style.small_size, style.words(say("book.code", code=copy.code))
    name = shortened(copy.name, style.regular, size, frame.width - (style.regular.width(code) + 4) * size)
    x, align = _outer_edge(frame, not frame.is_bound or number % 2 == 0)
    text = f"{name} · {code}" if name and number > 1 else code
    return [*set_text(x, _foot(frame, style), text, style.regular, size, style.colour(Tone.DARK), align)]
