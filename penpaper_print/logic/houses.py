"""A square grid whose houses (rows, columns and any others) each hold every digit once.

Digit d is bit d of a cell's domain. Bit 0, OPEN, stays set until the digit is written in, so that a cell
with one candidate left is still a step for the solver to take.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from ..core.grid import bits, grid, mask_of
from .rules import Domains

OPEN = 1
SYMBOLS = ".123456789ABCDEFG"


class House(NamedTuple):
    name: str
    cells: tuple[int, ...]


class Houses:
    """Rows come first, then columns, then `others`."""

    def __init__(self, size: int, others: Sequence[House] = (), symbols: Sequence[str] = SYMBOLS) -> None:
        self.size = size
        self.symbols = symbols
        self.grid = cells = grid(size)
        self.digits = range(1, size + 1)
        self.blank = (2 << size) - 1
        self.all = (
            *(House(f"row {number}", row) for number, row in enumerate(cells.rows, 1)),
            *(House(f"column {number}", column) for number, column in enumerate(cells.columns, 1)),
            *others,
        )
        self.masks = [mask_of(house.cells) for house in self.all]
        self.of: list[list[int]] = [[] for _ in cells.cells]
        self.peer_masks = [0] * len(cells.cells)
        for number, house in enumerate(self.all):
            for cell in house.cells:
                self.of[cell].append(number)
                self.peer_masks[cell] |= self.masks[number] ^ 1 << cell
        self.peers = [bits(mask) for mask in self.peer_masks]
        self._seen: tuple[Domains, list[int]] = ([], [])

    def start(self, givens: Sequence[int]) -> Domains:
        """Domains for a grid of digits, with 0 for an empty cell."""
        return [1 << digit if digit else self.blank for digit in givens]

    def places(self, domains: Domains) -> list[int]:
        """For each digit, the mask of open cells that may take it. Several techniques ask in a row."""
        seen, places = self._seen
        if seen != domains:
            places = [0] * (self.size + 1)
            for cell in self.grid.cells:
                if domains[cell] & OPEN:
                    for digit in digits_of(domains[cell]):
                        places[digit] |= 1 << cell
            self._seen = list(domains), places
        return places

    def say(self, domain: int, last: str = "and") -> str:
        names = [self.symbols[digit] for digit in digits_of(domain)]
        return f"{', '.join(names[:-1])} {last} {names[-1]}" if len(names) > 1 else names[0]

    def say_cells(self, cells: Sequence[int]) -> str:
        return ", ".join(self.grid.short(cell) for cell in cells)


@cache
def digits_of(domain: int) -> tuple[int, ...]:
    return tuple(bits(domain & ~OPEN))
