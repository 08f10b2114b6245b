"""The cover as one page: back, spine and front."""

from dataclasses import replace

from penpaper_print.core import printers
from penpaper_print.core.errors import Problem
from penpaper_print.core.units import INCH
from penpaper_print.drawing.marks import WHITE, Group, Ink, Mark, Page, box
from penpaper_print.drawing.shapes import Tone
from penpaper_print.drawing.style import Style, set_text
from penpaper_print.layout.content import Content
from penpaper_print.layout.furniture import reading_order
from penpaper_print.text.languages import upper
from penpaper_print.text.lines import shortened

from .art import Palette, mixed
from .art import backdrop as backdrop
from .back import back
from .barcode import Corner, barcode_corner
from .fronts import FRONTS, over_picture
from .guide import guide_page
from .panel import Panel
from .photo import photo
from .spread import Spread


def cover_pages(content: Content, pages: int) -> tuple[dict[str, Page], Style, list[Problem]]:
    """The cover and its guide, by the end of their files' names."""
    book, settings = content.book, content.book.settings
    assert book.cover
    palette, spread = Palette.of(book.cover, book.theme), Spread.of(settings, pages)
    tones = {
        Tone.LIGHT: mixed(palette.accent, WHITE, 0.6),
        Tone.ANSWER: palette.dark,
        Tone.ACCENT: palette.dark,
    }
    style = replace(book.style, tones=book.style.tones | tones, is_grey=False)
    panel = Panel(content, book.cover, style, palette, spread.trim)
    corner = barcode_corner(settings.printer.barcode, settings.isbn, spread.trim, style)
    warnings = [book.place("isbn").problem(corner.warning)] if corner.warning else []
    has_spine_text = settings.printer.is_press and pages >= settings.printer.spine_text_from
    with book.place("cover").blamed():
        marks = [*_grounds(panel, spread, warnings), *_words(panel, spread, corner, has_spine_text)]
    drawn = {"-cover": Page(spread.width, spread.height, tuple(marks))}
    if book.cover.guide:
        drawn["-cover-guide"] = guide_page(spread, settings.printer.barcode, pages, style)
    return {end: reading_order(style)(page) for end, page in drawn.items()}, style, warnings


def _grounds(panel: Panel, spread: Spread, warnings: list[Problem]) -> list[Mark]:
    """Our design of the front, the plain colour of the rest, and the user's pictures over both."""
    cover, ink = panel.cover, Ink(panel.palette.ground)
    marks: list[Mark] = [box(-1, -1, spread.width + 2, spread.height + 2, ink)]
    if not cover.picture:
        marks.append(Group(spread.front, spread.bleed, tuple(FRONTS[cover.design](panel))))
        marks.append(box(-1, -1, spread.front + 1, spread.height + 2, ink))
    for file, left, right in (
        (cover.picture, 0 if cover.wrap else spread.front, spread.width),
        (cover.back_picture, 0, spread.front - spread.spine),
    ):
        if file:
            picture, warning = photo(file, left, right - left, spread.height)
            marks.append(picture)
            warnings += [file.place().problem(warning)] if warning else []
    return marks


def _words(panel: Panel, spread: Spread, corner: Corner, has_spine_text: bool) -> list[Mark]:
    cover, on_picture = panel.cover, bool(panel.cover.wrap or panel.cover.back_picture)
    front = over_picture(panel) if cover.picture and cover.lettering else []
    is_bare = on_picture and not cover.lettering and not cover.back_text
    marks: list[Mark] = [
        Group(spread.front, spread.bleed, (*front, *panel.badge())),
        Group(
            spread.bleed, spread.bleed, (*([] if is_bare else back(panel, corner, on_picture)), *corner.marks)
        ),
    ]
    if has_spine_text and (cover.lettering or not cover.wrap) and (title := _spine(panel, spread.spine)):
        strip = box(
            spread.front - spread.spine, -1, spread.spine, spread.height + 2, Ink(panel.palette.ground)
        )
        marks += [strip] if cover.wrap else []
        marks.append(Group(spread.front - spread.spine / 2, spread.bleed, title, 90))
    return marks


def _spine(panel: Panel, spine: float) -> tuple[Mark, ...]:
    """Reads from the top down. A spine too thin for the least type stays bare."""
    style, settings, margin = panel.style, panel.content.book.settings, 0.6 * INCH
    title, author = (upper(text, settings.language) for text in (settings.title, settings.author))
    length = panel.trim.height - 2 * margin
    least = settings.printer.least_type
    # Capitals have no descenders, so they can be larger; the rest of the em is room for accents.
    size = min(
        (spine - 2 * printers.SPINE_SAFETY * INCH) / (0.9 if title.isascii() and author.isascii() else 1.25),
        20,
    )
    if size < least:
        return ()
    if (style.heading.width(title) + style.regular.width(author) + 3) * least > length:
        author = ""
    size = max(least, min(size, length / (style.heading.width(title) + style.regular.width(author) + 3)))
    y = style.heading.cap_height * size / 2
    marks = set_text(
        margin, y, shortened(title, style.heading, size, length), style.heading, size, panel.palette.text
    )
    if author:
        marks += set_text(margin + length, y, author, style.regular, size, panel.palette.bright, "right")
    return tuple(marks)
