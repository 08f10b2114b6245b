"""Lengths and sizes as people write them. Inside the program, lengths on paper are points."""

import re
from typing import NamedTuple

from .errors import PenpaperError
from .names import quoted

INCH = 72.0
MM = INCH / 25.4

_UNITS = {"mm": MM, "cm": 10 * MM, "pt": 1.0} | dict.fromkeys(("in", "inch", "inches", '"', "”", "″"), INCH)
_FRACTIONS = str.maketrans({"¼": " 1/4", "½": " 1/2", "¾": " 3/4", "⅛": " 1/8", "⅜": " 3/8", "⅕": " 1/5"})
_LENGTH = re.compile(
    r"(?:(?:(?P<whole>\d{1,4})[ -]+)?(?P<top>\d{1,4}) */ *(?P<bottom>[1-9]\d{0,3})"
    r"|(?P<decimal>\d{1,5}(?:[.,]\d{0,9})?|[.,]\d{1,9})) *(?P<unit>[a-z\"”″]*)\.?"
)
BY = re.compile(r"\s*(?:[x×*х]|by)\s*", re.IGNORECASE)


def length(text: str, unit: str = "") -> float:
    """Points in `5mm`, `0,5 cm`, `0.25in` or `1/4in`. A bare number is in `unit`, if there is one."""
    found = _LENGTH.fullmatch(text.translate(_FRACTIONS).strip().lower())
    if not found or (found["unit"] or unit) not in _UNITS:
        raise PenpaperError(f"{quoted(text)} is not a length with a unit; write it like 5mm, 0.5cm or 1/4in")
    if found["decimal"]:
        amount = float(found["decimal"].replace(",", "."))
    else:
        amount = int(found["whole"] or 0) + int(found["top"]) / int(found["bottom"])
    return amount * _UNITS[found["unit"] or unit]


class Size(NamedTuple):
    """How many places there are to play on, across and down."""

    width: int
    height: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"

    @classmethod
    def parse(cls, text: object) -> "Size":
        if isinstance(text, cls):
            return text
        sides = BY.split(str(text).strip())
        if len(sides) > 2 or not all(re.fullmatch(r"[0-9]{1,6}", side) for side in sides):
            raise PenpaperError(f"{quoted(text)} is not a size; write one number, or two like 8x6")
        return cls(int(sides[0]), int(sides[-1]))
