"""The options and the arithmetic of every ruled paper."""

from typing import Annotated

from pydantic import Field

from ..core.errors import PenpaperError
from ..core.units import MM
from ..drawing.shapes import Pen
from ..kinds.options import Length, Options

Spacing = Annotated[float, Length(1, 100)]


class PaperOptions(Options):
    weight: Annotated[float, Length(0.05, 1.5, unit="pt")] = Field(
        0.14, description="How thick the lines are; a bare number is in points."
    )
    grey: int = Field(45, ge=10, le=100, description="How dark the lines are, in per cent of black.")

    def pen(self, heavy: bool = False) -> Pen:
        if heavy:
            return Pen(min(1.0, self.grey / 100 + 0.2), self.weight * MM * 2.2, round=False)
        return Pen(self.grey / 100, self.weight * MM, round=False)


def whole_cells(room: float, spacing: float, multiple: int = 1) -> int:
    """How many cells fit in `room`, in whole groups of `multiple` where at least one group fits."""
    cells = int(room / spacing + 1e-9)
    if cells < 1:
        raise PenpaperError(f"not one cell of {spacing:g}mm fits; use a smaller spacing or a larger page")
    return cells // multiple * multiple or cells
