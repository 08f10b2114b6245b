"""A search's grid as text, and as a figure with a ring round each of its `placements`."""

from collections.abc import Iterable
from functools import lru_cache, partial
from typing import Any

from penpaper_print.contract.base import Puzzle
from penpaper_print.core.grid import grid
from penpaper_print.drawing import grids
from penpaper_print.drawing.figure import Figure, Note, Scale
from penpaper_print.drawing.shapes import Label, Lines, Pen, Poly, Shape, Stroke, Tone, Type
from penpaper_print.families.words.cases import cell_label
from penpaper_print.families.words.cells import cells as cells_of

from .hiding import Hider, Placed

OUTSIDE = "."
SCALE = Scale(4.5, 7.5, 14)


def text_of(hider: Hider, sought: Iterable[Placed]) -> tuple[str, str]:
    """The puzzle and its solution."""
    rows, used = hider.field.grid.rows, {cell for placed in sought for cell in placed.cells}
    unpacked = hider.packing.unpacked
    return (
        unpacked("/".join("".join(hider.letters[cell] or OUTSIDE for cell in row) for row in rows)),
        unpacked(
            "/".join(
                "".join(hider.letters[cell] if cell in used else OUTSIDE for cell in row) for row in rows
            )
        ),
    )


def rings_of(puzzle: Puzzle) -> list[Shape]:
    """A dark stroke under a slightly narrower pale one leaves a ring."""
    pens = Pen(Tone.DARK, 1.2, 0.7), Pen(Tone.LIGHT, 0, 0.7)
    return [Poly(_stroke(placed), pen) for placed in puzzle.data["placements"] for pen in pens]


def _stroke(placed: dict[str, Any]) -> tuple[tuple[float, float], ...]:
    (column, row), (across, down) = placed["start"], placed["step"]
    return tuple((column + 0.5 + across * at, row + 0.5 + down * at) for at in (0, placed["length"] - 1))


@lru_cache(maxsize=128)
def _labels(text: str, solution: str, pad: float, size: float) -> tuple[Label, ...]:
    """A grid is drawn for its page, and again for its SVG."""
    letters = cells_of(text)
    looks = [Type.QUIET if found == OUTSIDE else Type.ANSWER for found in cells_of(solution)]
    line = letters.index("/") + 1
    return tuple(
        [
            cell_label(at % line + 0.5 + pad, at // line + 0.5 + pad, letter, size, look)
            for at, (letter, look) in enumerate(zip(letters, looks or [Type.CLUE] * len(letters)))
            if letter not in ("/", OUTSIDE)
        ]
    )


def figure(puzzle: Puzzle, rings: list[Shape], notes: tuple[Note, ...], size: float = 0.6) -> Figure:
    rows = list(map(cells_of, puzzle.text.split("/")))
    cells, letters = grid(len(rows[0]), len(rows)), puzzle.text
    pad = 0 if OUTSIDE in letters else 0.2
    labels = _labels(puzzle.text, puzzle.solution if rings else "", pad, size)
    # In large print the letters decide how large a cell is, so fuller cells make a smaller grid.
    narrower = partial(figure, puzzle, rings, notes, 0.78) if size < 0.78 else None
    if OUTSIDE not in letters:
        frame = grids.rect(0, 0, cells.width + 2 * pad, cells.height + 2 * pad, Stroke.BORDER)
        return Figure(
            cells.width + 2 * pad,
            cells.height + 2 * pad,
            (frame, *grids.moved(rings, pad, pad), *labels),
            SCALE,
            notes,
            narrower=narrower,
        )
    padded = grid(cells.width + 2, cells.height + 2)
    inside = [
        cells.at(x - 1, y - 1) is not None and rows[y - 1][x - 1] != OUTSIDE
        for x, y in map(padded.xy, padded.cells)
    ]
    outline: Lines = grids.region_borders(padded, inside)
    return Figure(
        cells.width,
        cells.height,
        (*grids.moved([outline], -1, -1), *rings, *labels),
        SCALE,
        notes,
        narrower=narrower,
    )
