"""A criss-cross: words joined only where they cross, in as small a box as some tries can find."""

from collections.abc import Iterator, Sequence
from itertools import islice

from penpaper_print.core.rng import Rng
from penpaper_print.formats.crosswords.model import BLOCK

_ROW = 256
"""A cell is row * _ROW + column, starting from the middle, so that words can grow every way."""
_MIDDLE = 128 * _ROW + 128
_ACROSS, _DOWN = 1, _ROW
_BEST_DENSITY = 0.58
"""Letters of the answers for each cell of the box, which hardly any criss-cross beats."""
_GROWTHS, _WORDS_A_BOX, _LOOK_AHEAD = 30, 200, 6
_TIGHTEST, _REPAIRS = 0.7, 1000

Box = tuple[int, int, int, int]


class CrissCross:
    def __init__(self, first: str, stride: int, start: int = _MIDDLE) -> None:
        self.words: list[tuple[str, int, int]] = []
        self.letters: dict[int, str] = {}
        self.open: dict[str, dict[int, int]] = {}
        """By letter: the cells that no word crosses yet, with the stride that one could cross them at."""
        self.box: Box = (start % _ROW, start // _ROW) * 2
        self.crossings = 0
        self.write(first, start, stride)

    def grown(self, start: int, end: int) -> Box:
        left, top, right, bottom = self.box
        return (
            min(left, start % _ROW),
            min(top, start // _ROW),
            max(right, end % _ROW),
            max(bottom, end // _ROW),
        )

    def write(self, word: str, start: int, stride: int) -> None:
        for cell, letter in zip(range(start, start + len(word) * stride, stride), word):
            if cell in self.letters:
                del self.open[letter][cell]
                self.crossings += 1
            else:
                self.letters[cell] = letter
                self.open.setdefault(letter, {})[cell] = _ACROSS + _DOWN - stride
        self.words.append((word, start, stride))
        self.box = self.grown(start, start + (len(word) - 1) * stride)

    def without_patch(self, rng: Rng) -> tuple["CrissCross", list[str]]:
        """A copy without a few words that lie together, or any that hung on them; and all those words."""
        row, column = divmod(rng.choice(list(self.letters)), _ROW)

        def distance(placed: tuple[str, int, int]) -> int:
            middle = placed[1] + len(placed[0]) // 2 * placed[2]
            return abs(middle // _ROW - row) + abs(middle % _ROW - column) + rng.below(4)

        by_distance = sorted(self.words, key=distance)
        (first, start, stride), *others = reversed(by_distance)
        copy, kept = CrissCross(first, stride, start), others[: -rng.between(2, 6)]
        lifted = others[len(kept) :]
        while True:
            loose = []
            for word, start, stride in kept:
                if any(crossings for *_, crossings in copy.places(word, (start, stride))):
                    copy.write(word, start, stride)
                else:
                    loose.append((word, start, stride))
            if len(loose) == len(kept):
                return copy, [word for word, _, _ in (*lifted, *loose)]
            kept = loose

    def places(self, word: str, *only: tuple[int, int]) -> Iterator[tuple[int, int, int]]:
        """Start, stride and number of crossings of each legal place."""
        letters = self.letters
        starts = only or {
            (cell - at * stride, stride): None
            for at, letter in enumerate(word)
            for cell, stride in self.open.get(letter, {}).items()
        }
        for start, stride in starts:
            end, side, crossings = start + len(word) * stride, _ACROSS + _DOWN - stride, 0
            if start - stride in letters or end in letters:
                continue
            for cell, letter in zip(range(start, end, stride), word):
                if cell in letters:
                    if letters[cell] != letter or self.open[letter].get(cell) != stride:
                        break
                    crossings += 1
                elif cell - side in letters or cell + side in letters:
                    break
            else:
                yield start, stride, crossings

    def best_place(self, word: str, most: tuple[int, int], rng: Rng) -> tuple[int, int, int] | None:
        """Merit, start and stride. Crossings count most, then a small box, then nearness to its middle."""
        best, (left, top, right, bottom) = None, self.box
        for start, stride, crossings in self.places(word):
            end = start + (len(word) - 1) * stride
            width, height = _sides(self.grown(start, end))
            if width <= most[0] and height <= most[1]:
                away = abs(start % _ROW + end % _ROW - left - right) + abs(
                    start // _ROW + end // _ROW - top - bottom
                )
                merit = crossings * 80 - _bulk(width, height) // 2 - 3 * away + rng.below(24)
                best = max(best or (merit, start, stride), (merit, start, stride))
        return best

    def cost(self) -> int:
        return _bulk(*_sides(self.box)) - 8 * self.crossings

    def rows(self) -> list[str]:
        left, top, right, bottom = self.box
        return [
            "".join(self.letters.get(y * _ROW + x, BLOCK) for x in range(left, right + 1))
            for y in range(top, bottom + 1)
        ]


def _sides(box: Box) -> tuple[int, int]:
    return box[2] - box[0] + 1, box[3] - box[1] + 1


def _bulk(width: int, height: int) -> int:
    """Area, with a charge for being far from square."""
    return width * height + 3 * (width - height) ** 2 // 2


def criss_cross(
    words: Sequence[str], most: tuple[int, int], rng: Rng, is_hasty: bool = False
) -> tuple[list[str], list[str]]:
    """The rows of the best try, and the words that it could not place. The box starts tight, and grows.

    `is_hasty` gives up at twice the area, where other words would do: by then they lack shared letters, not room.
    """
    longest, area = max(map(len, words)), sum(map(len, words)) / _BEST_DENSITY
    height = max(longest, round(area**0.5))
    width = max(2, round(area / height))
    best: tuple[tuple[int, int], CrissCross, list[str]] | None = None
    hard: list[str] = []
    for growth in range(_GROWTHS):
        # The last few rounds have all the room that there is.
        box = (min(most[0], width + (growth + 1) // 2), min(most[1], height + growth // 2))
        box = most if growth > _GROWTHS - 6 or longest > max(box) else box
        for _ in range(max(3, _WORDS_A_BOX // len(words))):
            laid, left = _one_try(words, hard, box, rng)
            hard = left or hard
            if best is None or (len(left), laid.cost()) < best[0]:
                best = (len(left), laid.cost()), laid, left
        if (best and not best[2]) or (is_hasty and box[0] * box[1] > 2 * area):
            break
    assert best
    return best[1].rows(), best[2]


def within(words: Sequence[str], most: tuple[int, int], rng: Rng) -> list[str] | None:
    """The rows of all the words in a tight box, if that can be done by laying one patch of them anew at a time."""
    if max(map(len, words)) > max(most) or sum(map(len, words)) > _TIGHTEST * most[0] * most[1]:
        return None
    laid, left = _one_try(words, [], most, rng)
    for _ in range(_REPAIRS):
        if not left:
            break
        other, lifted = laid.without_patch(rng)
        waiting = _place(other, _long_first([*left, *lifted], left, rng), most, rng)
        # Crossings save room, long words are the hardest to place later, and a small step back may lead on.
        loss = sum(len(word) ** 2 for word in waiting) - sum(len(word) ** 2 for word in left)
        if not waiting or loss - 10 * (other.crossings - laid.crossings) <= rng.below(20):
            laid, left = other, waiting
    return None if left else laid.rows()


def _long_first(words: Sequence[str], hard: list[str], rng: Rng) -> list[str]:
    """Words that were left over last time go in early, while there is still room for them."""
    return sorted(words, key=lambda word: -len(word) - rng.below(4) - 6 * (word in hard) * rng.below(2))


def _one_try(
    words: Sequence[str], hard: list[str], box: tuple[int, int], rng: Rng
) -> tuple[CrissCross, list[str]]:
    first, *waiting = _long_first(words, hard, rng)
    laid = CrissCross(
        first, rng.choice([stride for stride, room in zip((_ACROSS, _DOWN), box) if len(first) <= room])
    )
    return laid, _place(laid, waiting, box, rng)


def _place(laid: CrissCross, waiting: list[str], box: tuple[int, int], rng: Rng) -> list[str]:
    """Returns the words that found no place."""
    while waiting:
        places = ((place, word) for word in waiting if (place := laid.best_place(word, box, rng)))
        # Of the next few words that have a place, the one with the best goes in; long ones get a start.
        if not (choices := list(islice(places, _LOOK_AHEAD))):
            break
        (_, start, stride), word = max(choices, key=lambda choice: choice[0][0] + 14 * len(choice[1]))
        laid.write(word, start, stride)
        waiting.remove(word)
    return waiting


def islands(words: Sequence[str]) -> list[list[str]]:
    """Groups of words that share no letter with any other group, largest first."""
    groups: list[tuple[set[str], list[str]]] = []
    for word in words:
        touching = [group for group in groups if not group[0].isdisjoint(word)]
        merged = (
            set(word).union(*(letters for letters, _ in touching)),
            [w for _, members in touching for w in members] + [word],
        )
        groups = [*(group for group in groups if group[0].isdisjoint(word)), merged]
    return sorted((members for _, members in groups), key=len, reverse=True)
