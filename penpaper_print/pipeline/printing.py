"""Laid-out pages as the PDFs that the chosen way of printing needs, with a word on how to print them."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from penpaper_print.core.art import Art
from penpaper_print.core.errors import Problem
from penpaper_print.core.names import counted, listed
from penpaper_print.core.paper import PageSize
from penpaper_print.core.printers import PICTURE_DPI
from penpaper_print.core.units import INCH, MM
from penpaper_print.drawing.marks import Page
from penpaper_print.formats.files import UserFile
from penpaper_print.generation.workers import Progress
from penpaper_print.layout.content import Content, title_of
from penpaper_print.layout.document import ZINE_PAGES, Laid
from penpaper_print.render import impose
from penpaper_print.render.pdf import About, paint_pdf
from penpaper_print.spec.book import Book


class Printed(NamedTuple):
    pdfs: dict[str, bytes]  # by the end of the file's name: "", "-solutions", "-cover", "-cover-guide"
    advice: list[str]
    warnings: list[Problem]


def print_book(content: Content, laid: Laid, progress: Progress, name: str = "") -> Printed:
    """`name` stands for that of the spec's file, where the book has none."""
    book, settings = content.book, content.book.settings
    flip = settings.flip if settings.print == "booklet" and settings.duplex else ""
    about = About(_title(book, name), settings.author, settings.language, settings.print == "home", flip)
    anchors = (f"copy {copy.number}" for copy in content.book.copies if copy)
    starts = [laid.page_of[anchor] - 1 for anchor in anchors if anchor in laid.page_of] or [0]
    copies = [laid.pages[start:end] for start, end in pairwise([*starts, None])]
    sides = _sides(book, copies)
    widest: dict[Art, float] = {}
    pdfs = {"": paint_pdf(sides, book.style, about, partial(progress, "Painting pages"), widest)}
    printed = Printed(pdfs, _advice(book, copies, sides), [*laid.warnings])
    if laid.key_pages:
        pdfs["-solutions"] = paint_pdf(_sides(book, [laid.key_pages]), book.style, about)
    if book.cover:
        from penpaper_print.layout.cover import cover_pages

        covers, cover_style, warnings = cover_pages(content, len(laid.pages))
        for end, cover in covers.items():
            pdfs[end] = paint_pdf([cover], cover_style, about._replace(interactive=False, duplex=""))
        printed.warnings.extend(warnings)
    printed.warnings.extend(map(book.place("").claim, book.templates.gaps()))
    if settings.printer.is_press:
        printed.warnings.extend(_blurred(widest))
        _preflight(book, printed, progress)
    return printed


def _title(book: Book, name: str) -> str:
    """For a viewer's window and a screen reader, which otherwise show nothing, or "untitled"."""
    headings = list(dict.fromkeys(filter(None, (title_of(section) for section in book.sections))))
    name = book.path.stem if book.path else name or "penpaper-print"
    return book.title or book.settings.subtitle or ", ".join(headings[:3]) or name


def _blurred(widest: dict[Art, float]) -> Iterator[Problem]:
    for art, width in widest.items():
        if art.bitmap and (dpi := art.width / width * INCH) < PICTURE_DPI - 0.5:
            pixels = width / INCH * PICTURE_DPI
            finer = f"{pixels:.0f} pixels across the part that is printed, not {art.width:.0f}"
            remedy = f"use one with {finer}, or print it {art.natural_width / MM:.0f}mm wide"
            yield Problem(f"this picture gives {dpi:.0f} dpi, under {PICTURE_DPI} dpi; {remedy}", art.name)


def _sides(book: Book, copies: Sequence[Sequence[Page]]) -> list[Page]:
    settings = book.settings
    if settings.print == "zine":
        parts = [
            pages[start : start + ZINE_PAGES]
            for pages in copies
            for start in range(0, len(pages), ZINE_PAGES)
        ]
        return [impose.zine(pages, book.style) for pages in parts]
    if settings.print == "booklet":
        sides = [
            side
            for pages in copies
            for side in impose.booklet(
                pages, settings.flip, settings.signature, book.style.regular.from_right
            )
        ]
        return sides if settings.duplex else impose.fronts_then_backs(sides)
    return [page for pages in copies for page in pages]


def _advice(book: Book, copies: Sequence[Sequence[Page]], sides: Sequence[Page]) -> list[str]:
    settings, sheet = book.settings, PageSize(*sides[0][:2])
    if settings.print == "zine":
        return [
            f"Print on one side of {sheet}, at 100%. Fold along every mark and open it out again.",
            "Fold the short edges together and cut along the solid line. Open it, fold the long edges together, "
            "push the ends in until the cut opens into a cross, and close it with the title in front.",
        ]
    if settings.print == "booklet":
        return _booklet_advice(book, len(copies[0]), sheet, len(sides) // 2)
    if settings.is_class_set and settings.duplex and any(not page.marks for page in sides):
        return [
            "Print double-sided: blank backs start each copy on a fresh sheet. To print one side, set `duplex: false`."
        ]
    return []


def _booklet_advice(book: Book, pages: int, sheet: PageSize, sheets: int) -> list[str]:
    settings, bundles = book.settings, impose.signatures(pages, book.settings.signature)
    paper = f"{counted(sheets, 'sheet')} of {sheet}, at 100%"
    if settings.duplex:
        other = "long" if settings.flip == "short" else "short"
        printing = (
            f"Print double-sided on {paper}, and flip on the {settings.flip} edge "
            f"(if your printer can't, set `flip: {other}` or `duplex: false`)."
        )
    else:
        printing = (
            f"Print pages 1-{sheets} of the PDF on {paper}. Put the stack back, first sheet first, flipped on the "
            f"{settings.flip} edge, and print pages {sheets + 1}-{2 * sheets}. Try one sheet first."
        )
    if len(bundles) == 1:
        return [printing, "Fold the stack in half, page 1 outside, and staple it along the fold."]
    sizes = listed(bundle // 4 for bundle in bundles)
    return [
        printing,
        f"Fold {len(bundles)} signatures of {sizes} sheets, stack them in order, and sew or glue the folds.",
    ]


def _preflight(book: Book, printed: Printed, progress: Progress) -> None:
    from penpaper_print.preflight.checks import check_cover, check_interior, scan

    settings, printer = book.settings, book.settings.printer
    interior = scan(UserFile("", printed.pdfs[""]), partial(progress, "Checking pages"))
    findings = [
        f"preflight: {found}" for found in check_interior(interior, printer, settings.stock, settings.bleed)
    ]
    if "-cover" in printed.pdfs:
        cover = check_cover(
            scan(UserFile("", printed.pdfs["-cover"])), interior, printer, settings.stock, settings.bleed
        )
        findings += [f"preflight of the cover: {found}" for found in cover]
    printed.warnings.extend(map(book.place("print").problem, findings))
    pages = len(interior.pages)
    paper = printer.stocks[settings.stock].called or f"{settings.stock} paper"
    verdict = f"has {counted(len(findings), 'finding')}" if findings else "passes"
    printed.advice.append(
        f"Our preflight for {printer.name} {verdict}. When you upload, choose {settings.trim.in_inches()}, "
        f"{paper} and {'bleed' if settings.bleed else 'no bleed'}; "
        f"{pages} pages make a spine of {printer.spine(pages, settings.stock):.3f} in."
    )
