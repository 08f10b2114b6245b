"""The printer's rules, and the findings where a PDF breaks them."""

import ctypes
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

import pypdfium2
from pypdfium2 import raw

from penpaper_print.core import limits, printers
from penpaper_print.core.errors import PenpaperError
from penpaper_print.core.names import counted, listed
from penpaper_print.core.paper import PageSize, page_size
from penpaper_print.core.printers import Printer
from penpaper_print.core.units import INCH
from penpaper_print.formats.files import UserFile

from .reading import Box, Seen, around, read_page

_BLEED = printers.BLEED * INCH
_TOLERANCE = 0.02
"""Points: what rounding in a PDF's numbers may cost."""


class Finding(NamedTuple):
    page: int
    rule: str
    message: str

    def __str__(self) -> str:
        return f"page {self.page}: {self.rule}: {self.message}"


class Scan(NamedTuple):
    pages: list[Seen]
    bookmarked_page: int | None
    encrypted: bool
    opens_from_right: bool = False

    def is_right(self, number: int) -> bool:
        """Whether this is a right-hand page, with the binding on its left."""
        return bool(number % 2) != self.opens_from_right


def scan(file: UserFile, done: Callable[[int, int], None] | None = None) -> Scan:
    try:
        with pypdfium2.PdfDocument(file.data) as document:
            if len(document) > limits.PAGES:
                raise file.error(f"this PDF is past the limit of {limits.PAGES:,} pages; split it")
            pages: list[Seen] = []
            from_right = _opens_from_right(document)
            for page in document:
                pages.append(read_page(page, is_right=len(pages) % 2 == from_right))
                page.close()
                if done:
                    done(len(pages), len(document))
            return Scan(
                pages,
                _first_bookmark(document),
                raw.FPDF_GetSecurityHandlerRevision(document) != -1,
                from_right,
            )
    except pypdfium2.PdfiumError as error:
        if "password" in str(error).lower():
            return Scan([], None, encrypted=True)
        raise file.error("this is no PDF, or it is damaged; export it again") from None


def _opens_from_right(document: Any) -> bool:
    direction = ctypes.create_string_buffer(16)
    raw.FPDF_VIEWERREF_GetName(document, b"Direction", direction, len(direction))
    return direction.value == b"R2L"


def _first_bookmark(document: Any) -> int | None:
    if (bookmark := next(document.get_toc(), None)) is None:
        return None
    target = bookmark.get_dest()
    return 1 + ((target and target.get_index()) or 0)


def check_interior(
    pdf: Scan, printer: Printer, stock: str = "white", bleed: bool | None = None
) -> list[Finding]:
    """A TrimBox gives the trim. Without one, and unless told, a size that is a known trim plus bleed has bleed."""
    findings = list(_whole_file(pdf, printer))
    if not pdf.pages:
        return findings
    trim, bleed = _trim(pdf, printer, bleed)
    if not printer.takes(trim):
        findings.append(
            Finding(1, "page size", f"{printer.name} does not print {trim}; use {printer.trim_choices()}")
        )
    findings += _page_count(len(pdf.pages), printer, trim, stock)
    findings += _blank_runs(pdf.pages, printer)
    for number, page in enumerate(pdf.pages, 1):
        edges = _edges(page, pdf.is_right(number), printer, bleed)
        if not _size(edges).near(trim):
            findings.append(
                Finding(number, "page size", f"it is {_size(edges)}, unlike the others, which are {trim}")
            )
        findings += _margins(number, pdf.is_right(number), page, edges, printer, len(pdf.pages))
        findings += _ink(number, page, printer)
    return sorted(findings, key=lambda finding: finding.page)


def check_cover(
    pdf: Scan, interior: Scan, printer: Printer, stock: str = "white", bleed: bool | None = None
) -> list[Finding]:
    if not printer.is_press or not interior.pages:
        raise PenpaperError(
            "a cover is checked for a press, against an interior that opens; use --print kdp or lulu"
        )
    if len(interior.pages) == 1:
        raise PenpaperError(
            "the PDF after --cover-of has only one page; write `check COVER.pdf --cover-of INTERIOR.pdf`"
        )
    findings = list(_whole_file(pdf, printer))
    trim, _ = _trim(interior, printer, bleed)
    wanted = printer.cover_size(trim, len(interior.pages), stock)
    if len(pdf.pages) > 1:
        findings.append(Finding(2, "page count", "a cover is one page: back, spine and front together"))
    for page in pdf.pages[:1]:
        edges = _with_bleed(page)
        if not _size(edges).near(wanted):
            findings.append(
                Finding(
                    1, "page size", f"it is {_size(edges)}; {len(interior.pages)} {stock} pages need {wanted}"
                )
            )
        if page.text and min(_room(page.text, edges)) < printers.COVER_SAFETY * INCH:
            findings.append(
                Finding(1, "margin", f"text lies within {printers.COVER_SAFETY} in of the edge; move it in")
            )
        findings += _ink(1, page, replace(printer, least_grey=0))  # covers are printed in colour
    return findings


def _trim(pdf: Scan, printer: Printer, bleed: bool | None) -> tuple[PageSize, bool]:
    """The usual page's size once trimmed, and whether a page with no TrimBox has bleed."""
    if bleed is None:
        size = _usual(page.size for page in pdf.pages)
        trimmed = _size(_edges(Seen(size, 0), True, printer, bleed=True))
        named = [page_size(name) for name in printer.trims]
        is_custom = not printer.takes(size) and printer.takes(trimmed)
        bleed = not any(size.near(trim) for trim in named) and (
            is_custom or any(trimmed.near(trim) for trim in named)
        )
    return _usual(_size(_edges(page, True, printer, bleed)) for page in pdf.pages), bleed


def _usual(sizes: Iterable[PageSize]) -> PageSize:
    return Counter(PageSize(round(width, 1), round(height, 1)) for width, height in sizes).most_common(1)[0][
        0
    ]


def _edges(page: Seen, is_right: bool, printer: Printer, bleed: bool) -> Box:
    """Where the page is cut, and bound."""
    outer = _BLEED if bleed else 0.0
    inner = outer if printer.bleeds_inside else 0.0
    left, right = (inner, outer) if is_right else (outer, inner)
    return page.trim or (left, outer, page.size.width - right, page.size.height - outer)


def _with_bleed(page: Seen) -> Box:
    """All of a cover that is printed: its TrimBox and as much of the bleed as it has, or else the page."""
    left, top, right, bottom = page.trim or (0, 0, *page.size)
    width, height = page.size
    return (
        max(left - _BLEED, 0),
        max(top - _BLEED, 0),
        min(right + _BLEED, width),
        min(bottom + _BLEED, height),
    )


def _size(box: Box) -> PageSize:
    return PageSize(box[2] - box[0], box[3] - box[1])


def _room(box: Box, edges: Box) -> Box:
    return box[0] - edges[0], box[1] - edges[1], edges[2] - box[2], edges[3] - box[3]


def _whole_file(pdf: Scan, printer: Printer) -> Iterator[Finding]:
    if pdf.encrypted and (printer.is_press or not pdf.pages):
        yield Finding(1, "encryption", "the file is locked; save it without a password or restrictions")
    if pdf.bookmarked_page and printer.is_press:
        yield Finding(pdf.bookmarked_page, "bookmarks", "the file has bookmarks; export it without them")


def _page_count(pages: int, printer: Printer, trim: PageSize, stock: str) -> Iterator[Finding]:
    if not printer.is_press:
        return
    least, most = printer.least_pages(stock), printer.page_limit(trim, stock)
    if not least <= pages <= most:
        bounds = f"{printer.name} binds {least} to {most}"
        yield Finding(pages, "page count", f"the book has {counted(pages, 'page')}; {bounds}")
    if pages % 2:
        yield Finding(pages, "page count", "the book ends on an odd page; add a blank one")


def _blank_runs(pages: Sequence[Seen], printer: Printer) -> Iterator[Finding]:
    first = 1
    for is_blank, run in groupby(pages, lambda page: page.ink is None):
        last = first + len(list(run)) - 1
        if is_blank and printer.blank_run and last - first >= (most := printer.blank_run[last == len(pages)]):
            yield Finding(
                first, "blank pages", f"pages {first} to {last} are blank; keep at most {most} in a row here"
            )
        first = last + 1


def _margins(
    number: int, is_right: bool, page: Seen, edges: Box, printer: Printer, pages: int
) -> Iterator[Finding]:
    bleed = edges != (0, 0, *page.size)
    box = page.ink
    if bleed and page.runs_off:
        box = around(page.ink_within, page.text)  # pictures may run off a page that has bleed; words may not
    if box is None:
        return
    left, top, right, bottom = _room(box, edges)
    inside, outside = (left, right) if is_right else (right, left)
    if inside < printer.gutter(pages) * INCH - _TOLERANCE:
        needs = (
            f"at {counted(pages, 'page')}, keep {printer.gutter(pages):g} in clear"
            if printer.is_press
            else "keep 0.4 in clear"
        )
        yield Finding(
            number, "gutter", f"ink lies {max(0, inside) / INCH:.2f} in from the inner edge; {needs}"
        )
    for side, room in (("outer", outside), ("top", top), ("bottom", bottom)):
        if room < printer.margin * INCH - _TOLERANCE:
            edge = f"the {'trimmed ' if bleed else ''}{side} edge"
            yield Finding(
                number,
                "margin",
                f"ink lies {max(0, room) / INCH:.2f} in from {edge}; keep {printer.margin:g} in clear",
            )


def _ink(number: int, page: Seen, printer: Printer) -> Iterator[Finding]:
    if page.unembedded:
        yield Finding(
            number,
            "unembedded font",
            f"{listed(page.unembedded)} is not embedded; export with all fonts embedded",
        )
    if page.smallest_type < printer.least_type - _TOLERANCE:
        yield Finding(
            number,
            "small type",
            f"there is type of {page.smallest_type:.1f} pt; use {printer.least_type:g} pt or more",
        )
    if page.thinnest_line < printer.least_line - _TOLERANCE / 4:
        yield Finding(
            number,
            "hairline",
            f"there is a line of {page.thinnest_line:.2f} pt; use {printer.least_line:g} pt or more",
        )
    if page.palest_grey < printer.least_grey - 0.005:
        yield Finding(
            number,
            "pale grey",
            f"there is a grey of {page.palest_grey:.0%}; use {printer.least_grey:.0%} or more",
        )
    if not printer.is_press:
        return
    if page.lowest_dpi < printers.PICTURE_DPI - 1:
        yield Finding(
            number, "picture", f"a picture has {page.lowest_dpi:.0f} dpi; use {printers.PICTURE_DPI} or more"
        )
    if page.marked_outside:
        yield Finding(number, "margin", "there are marks beyond the bleed; export without crop marks")
    if page.transparent:
        yield Finding(number, "transparency", "something here is transparent; flatten it")
    if page.annotations:
        yield Finding(number, "annotations", "the page has links or other annotations; export without them")
