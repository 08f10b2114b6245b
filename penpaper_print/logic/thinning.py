"""Taking clues away for as long as a puzzle can spare them."""

from collections.abc import Callable, Iterable
from typing import TypeVar

Clue = TypeVar("Clue")


def thin(clues: Iterable[Clue], enough: Callable[[list[Clue]], bool], least: int = 0) -> list[Clue]:
    """Drop each clue in turn if the others are still `enough`, but keep at least `least`. Shuffle first."""
    kept = list(clues)
    position = 0
    while position < len(kept) > least:
        others = kept[:position] + kept[position + 1 :]
        if enough(others):
            kept = others
        else:
            position += 1
    return kept
