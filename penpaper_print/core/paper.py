"""Page sizes by name."""

import re
from typing import NamedTuple

from .errors import PenpaperError
from .names import fold, quoted, suggest
from .units import BY, INCH, MM, length

_NAMED = {
    "letter": (8.5 * INCH, 11 * INCH),
    "half-letter": (5.5 * INCH, 8.5 * INCH),
    "legal": (8.5 * INCH, 14 * INCH),
    "tabloid": (11 * INCH, 17 * INCH),
    "a3": (297 * MM, 420 * MM),
    "a4": (210 * MM, 297 * MM),
    "a5": (148 * MM, 210 * MM),
    "a6": (105 * MM, 148 * MM),
    "a7": (74 * MM, 105 * MM),
    "b5": (176 * MM, 250 * MM),
}
NAMES = tuple(_NAMED)
_SMALLEST, _LARGEST = 60 * MM, 1200 * MM


class PageSize(NamedTuple):
    """In points."""

    width: float
    height: float

    def turned(self) -> "PageSize":
        return PageSize(self.height, self.width)

    def near(self, other: tuple[float, float], within: float = 0.75) -> bool:
        return abs(self.width - other[0]) <= within and abs(self.height - other[1]) <= within

    def __str__(self) -> str:
        for name, size in _NAMED.items():
            if self.near(size, 3) or self.turned().near(size, 3):
                return name.capitalize() + (" sideways" if self.width > self.height else "")
        return self.in_inches()

    def in_inches(self) -> str:
        return f"{round(self.width / INCH, 3):g}x{round(self.height / INCH, 3):g} in"


def page_size(text: str) -> PageSize:
    """From `a5`, `letter sideways`, `6x9` (inches) or `148mm x 210mm`."""
    rest, turns = re.subn(r"[\s,_-]*(landscape|sideways)[\s,_-]*", "", text.strip().lower()[:80])
    rest = re.sub(r"[\s,_-]*(portrait|upright)[\s,_-]*", "", rest)
    if named := {fold(name): size for name, size in _NAMED.items()}.get(fold(rest).removeprefix("us")):
        size = PageSize(*named)
    elif len(sides := BY.split(rest)) == 2 and re.search(r"\d", rest):
        unit = re.findall(r"mm|cm|pt|$", sides[1])[0] or "in"
        size = PageSize(length(sides[0], unit), length(sides[1], unit))
    else:
        raise PenpaperError(
            f"{quoted(text)} is not a page size like 6x9 or 148mm x 210mm; {suggest(rest, NAMES)}"
        )
    if min(size) < _SMALLEST or max(size) > _LARGEST:
        raise PenpaperError(
            f"{quoted(text)} is out of range; keep each side from 60mm to 1200mm (bare numbers are inches)"
        )
    return PageSize(max(size), min(size)) if turns else size
