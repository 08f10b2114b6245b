"""Words laid in a grid so that they cross, and filler that spells none of them again, and nothing rude."""

from collections.abc import Callable, Container, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from penpaper_print.core.art import Art
from penpaper_print.core.grades import EASY, HARD, MEDIUM
from penpaper_print.core.grid import CORNERS, SIDES, grid
from penpaper_print.core.rng import Rng
from penpaper_print.families.words.cells import Packing
from penpaper_print.families.words.filler import Filler
from penpaper_print.families.words.rude import Rude

from .shapes import floor_for

Step = tuple[int, int]
STEPS: dict[str, tuple[Step, ...]] = {
    EASY: ((1, 0), (0, 1)),
    MEDIUM: ((1, 0), (0, 1), (1, 1), (1, -1)),
    HARD: SIDES + CORNERS,
}
_LINES = ((1, 0), (0, 1), (1, 1), (1, -1))
_CROSSING_CHANCE = 0.8
_REPAIR_ROUNDS = 60


class Placed(NamedTuple):
    letters: str
    cells: range
    step: Step


class Field:
    def __init__(self, outline: str | Art, width: int, height: int) -> None:
        size, self.inside = floor_for(outline, width, height)
        self.grid = cells = grid(*size)
        inside = set(self.inside)
        self.room: dict[Step, list[int]] = {}
        """By direction: how many letters fit from each cell on."""
        self.reading: list[int] = []
        """Every line in every direction, each ended by -1."""
        for step in SIDES + CORNERS:
            room = self.room[step] = [0] * len(cells.cells)
            for start in self.inside:
                if cells.step(start, -step[0], -step[1]) not in inside:
                    run = [start]
                    while (following := cells.step(run[-1], *step)) is not None and following in inside:
                        run.append(following)
                    for position, cell in enumerate(run):
                        room[cell] = len(run) - position
                    self.reading += (*run, -1)

    def longest(self, steps: Sequence[Step]) -> int:
        return max(max(self.room[step]) for step in steps)


@cache
def field(outline: str | Art, width: int, height: int) -> Field:
    return Field(outline, width, height)


def _anywhere(steps: Sequence[Step], shuffled: Callable[[], list[int]]) -> Iterator[tuple[int, Step]]:
    starts = shuffled()
    yield from ((start, step) for step in steps for start in starts)


class Hider:
    """One try at one grid. No word is placed where it would spell one of `avoided` with its neighbours."""

    def __init__(self, area: Field, steps: Sequence[Step], rng: Rng, avoided: Sequence[str] = ()) -> None:
        self.field, self.steps, self.rng = area, steps, rng
        self.avoided = {*avoided, *(word[::-1] for word in avoided)}
        self.lengths = sorted({len(word) for word in avoided})
        self.letters = [""] * len(area.grid.cells)
        self.placed: list[Placed] = []
        self.where: dict[str, list[int]] = {}
        self.taken: dict[Step, set[int]] = {step: set() for step in area.room}
        self.uses = dict.fromkeys(steps, 0)
        self.packing = Packing(())
        self.stretch = 0  # the most letters of the message that stand together

    def place(self, word: str, secret: int = 0, stretch: int = 0) -> bool:
        """Across another word if it can, and in the direction used least so far.

        But first, while more than `stretch` letters of a message of `secret` would stand together, between those.
        """
        steps = sorted(self.rng.shuffled(self.steps), key=self.uses.__getitem__)
        crossing = (
            self._crossings(word, steps[: len(steps) // 2 + 1])
            if self.rng.chance(_CROSSING_CHANCE)
            else iter(())
        )
        breaking = self._breaking(word, steps, secret, stretch) if secret else []
        anywhere = _anywhere(steps, self.rng.shuffled_later(self.field.inside))
        for candidates in (breaking, crossing, anywhere):
            for start, step in candidates:
                if (cells := self._cells(word, start, step)) and not self._spells_more(word, cells):
                    self._write(Placed(word, cells, step))
                    return True
        return False

    def _stride(self, step: Step) -> int:
        return step[1] * self.field.grid.width + step[0]

    def _crossings(self, word: str, steps: Sequence[Step]) -> Iterator[tuple[int, Step]]:
        meetings = self.rng.shuffled(
            (at, cell) for at, letter in enumerate(word) for cell in self.where.get(letter, ())
        )
        for step in steps:
            back, stride = self.field.room[-step[0], -step[1]], self._stride(step)
            yield from ((cell - at * stride, step) for at, cell in meetings if back[cell] > at)

    def stretches(self, secret: int, more: Container[int] = ()) -> list[list[int]]:
        """The cells that a message of so many letters would take, parted wherever a word's letter comes between."""
        found: list[list[int]] = [[]]
        for cell in self.field.inside:
            if not secret:
                break
            if not self.letters[cell] and cell not in more:
                found[-1].append(cell)
                secret -= 1
            elif found[-1]:
                found.append([])
        return found

    def _breaking(
        self, word: str, steps: Sequence[Step], secret: int, stretch: int
    ) -> list[tuple[int, Step]]:
        """Places through the first stretch that is too long. Those that leave the fewest breaks to make come first."""
        long = next((cells for cells in self.stretches(secret) if len(cells) > stretch), [])
        places = [
            (cell - at * self._stride(step), step)
            for step in steps
            for cell in self.rng.shuffled(long[: stretch + 1])
            for at in range(min(len(word), self.field.room[-step[0], -step[1]][cell]))
        ]
        breaks = {
            place: sum(len(left) // (stretch + 1) for left in self.stretches(secret, cells))
            for place in places
            if (cells := self._cells(word, *place))
        }
        return sorted(breaks, key=breaks.__getitem__)

    def _cells(self, word: str, start: int, step: Step) -> range | None:
        """Words on one line never share a cell, so that none hides inside another."""
        if self.field.room[step][start] < len(word):
            return None
        stride = self._stride(step)
        cells = range(start, start + len(word) * stride, stride)
        for cell, letter in zip(cells, word):
            if self.letters[cell] and self.letters[cell] != letter:
                return None
        return cells if self.taken[step].isdisjoint(cells) else None

    def _spells_more(self, word: str, cells: range) -> bool:
        if not self.avoided:
            return False
        letters, room = self.letters.copy(), self.field.room
        for cell, letter in zip(cells, word):
            letters[cell] = letter
        for cell in (cell for cell in cells if not self.letters[cell]):
            for across, down in _LINES:
                stride, before, after = self._stride((across, down)), 0, 0
                while before + 1 < room[-across, -down][cell] and letters[cell - (before + 1) * stride]:
                    before += 1
                while after + 1 < room[across, down][cell] and letters[cell + (after + 1) * stride]:
                    after += 1
                run = [cell + at * stride for at in range(-before, after + 1)]
                text = "".join([letters[other] for other in run])
                for length in self.lengths:
                    for start in range(max(0, before - length + 1), min(before, len(run) - length) + 1):
                        is_inside = run[start] in cells and run[start + length - 1] in cells
                        if not is_inside and text[start : start + length] in self.avoided:
                            return True
        return False

    def _write(self, placed: Placed) -> None:
        across, down = placed.step
        self.placed.append(placed)
        self.uses[placed.step] += 1
        self.taken[across, down].update(placed.cells)
        self.taken[-across, -down].update(placed.cells)
        for cell, letter in zip(placed.cells, placed.letters):
            if not self.letters[cell]:
                self.letters[cell] = letter
                self.where.setdefault(letter, []).append(cell)

    def fill(self, message: str, filler: Filler) -> bool:
        """The message takes the first free cells."""
        free = [cell for cell in self.field.inside if not self.letters[cell]]
        if len(free) < len(message):
            return False
        for cell, letter in zip(free, message):
            self.letters[cell] = letter
        words = sorted(placed.letters for placed in self.placed)
        again, self.packing = free[len(message) :], filler.packing
        changeable, told = set(again), set(free[: len(message)])
        for _ in range(_REPAIR_ROUNDS):
            for cell in again:
                self.letters[cell] = self.rng.choice(filler.pool)
            again = []
            for stray in self._strays(words, filler.rude, told):
                if not (own := [cell for cell in stray if cell in changeable]):
                    return False
                again.append(self.rng.choice(own))
            if not again:
                return True
        return False

    def _strays(self, words: Sequence[str], rude: Rude, message: set[int]) -> Iterator[list[int]]:
        """The cells of each listed or rude word that can be read where it was not put."""
        reading, letters = self.field.reading, [*self.letters, "|"]
        text = "".join([letters[cell] for cell in reading])
        found = [(start, end, True) for start, end in rude.spans(text)]
        for word in words:
            start = -1
            while (start := text.find(word, start + 1)) >= 0:
                found.append((start, start + len(word), False))
        for start, end, is_rude in found:
            cells = reading[start:end]
            in_message = is_rude and message.issuperset(cells) and cells[-1] - cells[0] == len(cells) - 1
            if not in_message and not any(
                cells[0] in placed.cells and cells[-1] in placed.cells for placed in self.placed
            ):
                yield cells
