"""Pages set on the sheets that fold into a booklet or a zine."""

from collections.abc import Sequence

from penpaper_print.core.paper import PageSize, page_size
from penpaper_print.drawing.marks import Group, Mark, Outline, Page, line
from penpaper_print.drawing.shapes import Stroke
from penpaper_print.drawing.style import Style

STAPLED_AT_MOST = 48
_SIGNATURE = 32
_ZINE_ORDER = ((5, 4, 3, 2), (6, 7, 8, 1))
_FOLD_MARK = 26.0


def signatures(pages: int, size: int | None) -> list[int]:
    """The pages in each folded bundle, blanks included. Left to us, the bundles are nearly equal."""
    sheets = -(-pages // 4)
    if size:
        return [min(size, 4 * sheets - start) for start in range(0, 4 * sheets, size)]
    bundles = 1 if pages <= STAPLED_AT_MOST else -(-pages // _SIGNATURE)
    return [4 * (sheets // bundles + (bundle < sheets % bundles)) for bundle in range(bundles)]


def booklet_sides(pages: int, size: int | None = None) -> list[tuple[int | None, int | None]]:
    """The page numbers on the left and right of each side, front and back in turn; None is blank."""
    sides = []
    first = 1
    for bundle in signatures(pages, size):
        for step in range(bundle // 2):
            low, high = (
                page if page <= pages else None for page in (first + step, first + bundle - 1 - step)
            )
            sides.append((low, high) if step % 2 else (high, low))
        first += bundle
    return sides


def booklet(pages: Sequence[Page], flip: str, size: int | None, from_right: bool = False) -> list[Page]:
    """Wide pages are turned, and fold at the top like a calendar."""
    width, height = sorted(pages[0][:2])
    sheet = _sheet(2 * width, height)
    sides = []
    for position, pair in enumerate(booklet_sides(len(pages), size)):
        marks = tuple(
            _upright(pages[number - 1], sheet.width / 2 + (half - 1) * width, (sheet.height - height) / 2)
            for half, number in enumerate(
                pair[::-1] if from_right and pages[0].width <= pages[0].height else pair
            )
            if number
        )
        upside_down = flip == "long" and position % 2
        sides.append(Page(*sheet, (Group(*sheet, marks, 180),) if upside_down else marks))
    return sides


def fronts_then_backs(sides: Sequence[Page]) -> list[Page]:
    return [*sides[::2], *sides[1::2]]


def zine(pages: Sequence[Page], style: Style) -> Page:
    width, height = sorted(pages[0][:2])
    sheet = _sheet(4 * width, 2 * height)
    across, down = sheet.width / 4, sheet.height / 2
    marks: list[Mark] = []
    for row, numbers in enumerate(_ZINE_ORDER):
        for column, number in enumerate(numbers[::-1] if style.regular.from_right else numbers):
            if number <= len(pages):
                panel = (_upright(pages[number - 1], (across - width) / 2, (down - height) / 2),)
                marks.append(
                    Group(column * across, down, panel)
                    if row
                    else Group((column + 1) * across, down, panel, 180)
                )
    ends = ((0, _FOLD_MARK), (sheet.height - _FOLD_MARK, sheet.height))
    folds = [
        ((column * across, start), (column * across, end)) for column in (1, 2, 3) for start, end in ends
    ]
    folds += [((0, down), (_FOLD_MARK, down)), ((sheet.width - _FOLD_MARK, down), (sheet.width, down))]
    cut = line(across, down, 3 * across, down, style.pen(Stroke.THIN))
    return Page(*sheet, (*marks, Outline(tuple(folds), style.pen(Stroke.GUIDE)), cut))


def _upright(page: Page, x: float, y: float) -> Group:
    return Group(x, y + page.width, page.marks, -90) if page.width > page.height else Group(x, y, page.marks)


def _sheet(width: float, height: float) -> PageSize:
    """Two A5 pages are a millimetre short of A4; the printer should still see A4."""
    usual = (page_size(f"{name} sideways") for name in ("a5", "a4", "a3"))
    return next((size for size in usual if size.near((width, height), 4)), PageSize(width, height))
