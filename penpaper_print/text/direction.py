"""The order of a line that mixes directions, by Unicode's bidirectional algorithm."""

import unicodedata
from itertools import groupby
from typing import TypeVar

Piece = TypeVar("Piece")
FROM_LEFT, FROM_RIGHT = "\u200e", "\u200f"
_PLAIN_CLASSES = frozenset(("L", "R", "AL", "EN", "ES", "ET", "AN", "CS", "NSM", "WS", "ON"))
_FROM_LEFT_CLASSES = frozenset(("L", "EN", "AN"))


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(one) in ("R", "AL") for one in text)


def is_right_to_left(text: str) -> bool:
    """A paragraph runs as its first letter does."""
    if text.isascii():
        return False
    strong = (kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL"))
    return next(strong, "L") != "L"


def kept_from_left(sentence: str) -> str:
    """A sentence of ours runs as its language does, whatever word it starts with or quotes."""
    is_mixed = has_right_to_left(sentence) and any(unicodedata.bidirectional(one) == "L" for one in sentence)
    return FROM_LEFT + sentence.replace(FROM_LEFT, "") if is_mixed else sentence


def levels(text: str, right_to_left: bool | None = None) -> list[int]:
    """For each character: even where it runs to the right, odd where it runs to the left."""
    base = int(is_right_to_left(text) if right_to_left is None else right_to_left)
    if base and _FROM_LEFT_CLASSES.isdisjoint(map(unicodedata.bidirectional, text)):
        return [1] * len(text)  # as most lines of an Arabic book are
    from bidi import algorithm  # only here: its wheel is native, and few books need it

    # The library drops joiners and controls, and knows no isolates; a mark takes its neighbour's level.
    plain = "".join(one if unicodedata.bidirectional(one) in _PLAIN_CLASSES else "\u0300" for one in text)
    storage = algorithm.get_empty_storage() | {"base_level": base, "base_dir": "LR"[base]}
    algorithm.get_embedding_levels(plain, storage)
    algorithm.explicit_embed_and_overrides(storage, False)
    algorithm.resolve_weak_types(storage, False)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return [character["level"] for character in storage["chars"]]


def left_to_right(pieces: list[tuple[int, Piece]]) -> list[tuple[int, Piece]]:
    """Pieces with their levels, as they stand on the page."""
    for depth in range(max((level for level, _ in pieces), default=0), 0, -1):
        stretches = groupby(pieces, lambda piece: piece[0] >= depth)  # noqa: B023
        pieces = [piece for is_deep, group in stretches for piece in list(group)[:: -1 if is_deep else 1]]
    return pieces
