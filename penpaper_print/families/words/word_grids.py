"""Grids of blocks and letters that have no clues: filling a lattice from our word list, and drawing one."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, reduce
from operator import or_
from typing import NamedTuple

from penpaper_print.core.grid import grid
from penpaper_print.core.rng import Rng
from penpaper_print.drawing import grids
from penpaper_print.drawing.shapes import Label, Shape, Stroke, Tone, Type
from penpaper_print.formats.crosswords.model import BLOCK

from .cases import cell_label
from .english import COMMON, levels
from .lattices.filling import Filler, Index, are_related
from .lattices.patterns import patterns
from .vocabulary import is_inflected, settable

MOST_USES = 5
"""Of one word in a book."""
RAREST_FIRST = "QJZXVKWFYBHMGPUDCLOTNRASIE"
_STEPS_A_TRY = 150


class _Stock(NamedTuple):
    words: Index
    rare: dict[int, int]
    inflected: dict[int, int]
    holding: dict[int, dict[str, int]]  # by length and letter


@cache
def _stock() -> _Stock:
    index = Index(words := settable())
    holding = {
        length: {letter: reduce(or_, (place.get(letter, 0) for place in places)) for letter in RAREST_FIRST}
        for length, places in index.having.items()
    }
    rare = index.sets_of(word for word in words if levels()[word] > COMMON)
    return _Stock(index, rare, index.sets_of(filter(is_inflected, words)), holding)


def rare_share(words: Sequence[str]) -> float:
    return sum(levels()[word] > COMMON for word in words) / max(1, len(words))


def lattices(
    size: int,
    rare_aim: float,
    used: Mapping[str, int],
    rng: Rng,
    tries: int,
    letters: str = "",
    theme: Sequence[str] = (),
) -> Iterator[tuple[list[str], list[str]]]:
    """Rows and words of grids that have all of `letters`, rarest first. `used` counts the book's words so far."""
    index, rare, inflected, holding = _stock()
    seen, worn = index.sets_of(used), index.sets_of(word for word, uses in used.items() if uses >= MOST_USES)
    allowed = {length: index.every(length) & ~worn[length] for length in worn}

    def wishes(length: int, words: Sequence[str]) -> Iterator[int]:
        ours, written = [word for word in words if word and word not in theme], "".join(words)
        is_short = rare_share(ours) * len(ours) < rare_aim * (len(ours) + 1) - 0.5
        tier, plain = rare[length] if is_short else ~rare[length], ~inflected[length]
        missing = [holding[length][letter] for letter in letters if letter not in written]
        for at, needed in enumerate(missing[:8]):
            # A small grid has no word to spare, so it takes two missing letters at once where it can.
            if len(missing) > words.count("") / 2:
                yield needed & reduce(or_, missing[at + 1 : at + 7], 0) & (tier if size > 10 else -1)
            yield from (needed & tier & plain & ~seen[length], needed & tier)
        yield from missing[: 2 if size > 10 else 4]
        yield from (tier & plain & ~seen[length], tier & plain, tier)

    needs = Counter(map(len, theme))
    choices = [one for one in patterns(size) if not theme or needs <= Counter(map(len, one.lights))]
    for _ in range(tries if choices else 0):
        words = Filler(pattern := rng.choice(choices), index, rng, _STEPS_A_TRY, wishes).fill(allowed, theme)
        ours = [word for word in words or () if word not in theme]
        if words and set(letters) <= set("".join(words)) and not are_related(ours, words):
            yield pattern.filled(words), words


def squares(rows: Sequence[str], tinted: Sequence[int] = (), blocked: bool = True) -> list[Shape]:
    """With the gaps blacked in, or else with a heavy line round the cells. A cell is row * width + column."""
    cells, text = grid(len(rows[0]), len(rows)), "".join(rows)
    tints = grids.shading(cells, tinted)
    if blocked:
        blocks = grids.shading(cells, (cell for cell in cells.cells if text[cell] == BLOCK), Tone.INK)
        lines = grids.inner_lines(cells.width, cells.height, Stroke.THIN)
        return [*tints, *blocks, lines, grids.rect(0, 0, cells.width, cells.height, Stroke.BORDER)]
    edge = BLOCK * (cells.width + 2)
    padded = edge + "".join(BLOCK + row + BLOCK for row in rows) + edge
    around = grid(cells.width + 2, cells.height + 2)
    # A gap of one cell would pass for a cell to fill.
    holes = [
        cell
        for cell in around.cells
        if padded[cell] == BLOCK and sum(padded[other] != BLOCK for other in around.beside[cell]) == 4
    ]
    lined = [
        *grids.shading(around, holes, Tone.INK),
        grids.region_borders(around, [one == BLOCK or -1 - at for at, one in enumerate(padded)], Stroke.THIN),
        grids.region_borders(around, [one == BLOCK for one in padded]),
    ]
    return [*tints, *grids.moved(lined, -1, -1)]


def written(rows: Sequence[str], look: Type) -> list[Label]:
    """A point is an empty cell."""
    return [
        cell_label(x + 0.5, y + 0.5, letter, 0.68, look)
        for y, row in enumerate(rows)
        for x, letter in enumerate(row)
        if letter not in (BLOCK, ".")
    ]
