"""A crossword's grid as shapes."""

import itertools

from penpaper_print.core.grid import grid as cell_grid
from penpaper_print.drawing import grids, signs
from penpaper_print.drawing.shapes import Circles, Label, Lines, Pen, Poly, Shape, Stroke, Tone, Type
from penpaper_print.families.words.cases import cell_label
from penpaper_print.families.words.cells import cells as cells_of
from penpaper_print.families.words.cells import printed
from penpaper_print.formats.crosswords.model import BLOCK, Grid, Spot, numbers

_BAR_WIDTH = 0.125
_BAR = Pen(Tone.INK, 0.6, _BAR_WIDTH, round=False)


def squares(grid: Grid) -> list[Shape]:
    """A newspaper's grid blacks in its gaps. A criss-cross has a heavy line round its cells."""
    rows = grid.rows
    cells = cell_grid(len(rows[0]) + 2, len(rows) + 2)

    def cell(spot: Spot) -> int:
        return (spot[1] + 1) * cells.width + spot[0] + 1

    letters = {cell((x, y)) for y, row in enumerate(rows) for x, one in enumerate(row) if one != BLOCK}
    inner = [one for row in cells.rows[1:-1] for one in row[1:-1]]
    is_symmetric = len(letters) > 20 and all(inner[-1] + inner[0] - one in letters for one in letters)
    is_dense = bool(grid.omitted) or is_symmetric or len(letters) > max(6, 0.6 * len(inner))
    taken = letters | set(map(cell, grid.omitted))
    gaps = [one for one in inner if one not in taken]
    blocks = gaps if is_dense else []
    solid = letters | set(blocks)
    # A gap of one cell would pass for a cell to fill, so it gets a small ornament.
    holes = [one for one in inner if one not in solid and letters.issuperset(cells.beside[one])]
    shapes = [
        *grids.shading(cells, map(cell, grid.shaded), Tone.LIGHT),
        *grids.shading(cells, blocks, Tone.INK),
        *(Poly(signs.regular(*grids.centre(cells, one), 0.2, 4), fill=Tone.INK) for one in holes),
        grids.region_borders(cells, [one if one in solid else None for one in cells.cells], Stroke.THIN),
        grids.region_borders(cells, [one in solid for one in cells.cells]),
    ]
    shapes = grids.moved(shapes, -1, -1)
    if grid.circles:
        shapes.append(Circles(tuple((x + 0.5, y + 0.5) for x, y in sorted(grid.circles)), 0.47, Stroke.GRID))
    if grid.bars:
        cap = _BAR_WIDTH / 2  # a bar's square end must not stick out of the frame
        right, foot = len(rows[0]) - cap, len(rows) - cap
        bars = (
            (max(x, cap), y + 1, min(x + 1, right), y + 1)
            if under
            else (x + 1, max(y, cap), x + 1, min(y + 1, foot))
            for x, y, under in sorted(grid.bars)
        )
        shapes.append(Lines(tuple(bars), _BAR))
    return shapes


def corner_numbers(grid: Grid, size: float) -> list[Shape]:
    """A circle gives way to the number in its cell, and a number stands clear of a bar."""
    shapes: list[Shape] = []
    inset = 0.12 if grid.bars else 0.07
    for (x, y), text in numbers(grid).items():
        if (x, y) in grid.circles:
            tone = Tone.LIGHT if (x, y) in grid.shaded else Tone.PAPER
            wide = min(0.85, len(text) * size * 0.58 + 0.03)
            shapes.append(grids.rect(x + inset - 0.02, y + inset - 0.02, wide, size * 0.8, fill=tone))
        shapes.append(Label(x + inset, y + inset + size * 0.36, text, size, Type.PLAIN, "left"))
    return shapes


def beside_number(spot: Spot, text: str) -> Label:
    """A given letter in a cell that has a number. Scripts without capitals reach below the line."""
    y = spot[1] + (0.72 if text.isupper() or text.isascii() else 0.56)
    return Label(spot[0] + 0.66, y, printed(text), 0.54, fit=None if text.isascii() and not text[1:] else 0.6)


def rebus_keys(grid: Grid) -> dict[str, str]:
    """A number for each rebus, to stand for it where its letters would be too small to read."""
    cells = dict.fromkeys(text for row in grid.rows for text in row)
    free = (str(number) for number in itertools.count(1) if str(number) not in cells)
    return dict(zip((text for text in cells if len(cells_of(text)) > 1), free))


def written(spot: Spot, text: str, look: Type, size: float = 0.68) -> list[Label]:
    """A rebus is set smaller, and a long one on several lines."""
    x, y = spot[0] + 0.5, spot[1] + 0.5
    if len(cells_of(text)) == 1:
        return [cell_label(x, y, text, size, look)]
    count = 1 if len(text) < 4 else 2 if len(text) < 9 else 3
    each = -(-len(text) // count)
    size = min(0.46, 1.25 / each, 0.92 / count)
    lines = [text[start : start + each] for start in range(0, len(text), each)]
    return [
        Label(x, y + (at - (len(lines) - 1) / 2) * size * 0.92, line, size, look, fit=0.9)
        for at, line in enumerate(lines)
    ]
