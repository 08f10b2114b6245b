"""What a cell holds: one written cluster, which in Devanagari or Thai may be several code points."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

DUTCH_IJ = "Ĳ"
APART = "\u200c"
"""Keeps a letter from joining the next."""
_FIRST_MARK = "\u0300"
_PRIVATE = 0xF0000


def cells(text: str) -> Sequence[str]:
    return text if text.isascii() or max(text) < _FIRST_MARK else _clusters(text)


@lru_cache(maxsize=4096)
def _clusters(text: str) -> Sequence[str]:
    import unicodedata

    # Thai's SARA AM is a letter that joins the one before it.
    if not any(unicodedata.category(one)[0] == "M" or one in "\u0e33\u0eb3\u200c\u200d" for one in text):
        return text
    from uniseg.graphemecluster import grapheme_clusters

    return tuple(grapheme_clusters(text))


def printed(text: str) -> str:
    """A cell, or a word's letters, as a reader would type them."""
    return text if text.isascii() else text.replace(DUTCH_IJ, "IJ").replace("ĳ", "ij").removesuffix(APART)


def table(rows: Iterable[Sequence[str]], gap: str, from_right: bool) -> list[list[str]]:
    """For the manifest: left to right as printed, with "" for a gap."""
    return [
        ["" if cell == gap else printed(cell) for cell in row][:: -1 if from_right else 1] for row in rows
    ]


class Packing:
    """The searches work on strings, a code point to a cell; so each longer cluster has a stand-in there."""

    def __init__(self, texts: Iterable[str]) -> None:
        long = sorted({cell for text in texts if not text.isascii() for cell in cells(text) if cell[1:]})
        self._clusters = dict(enumerate(long, _PRIVATE))
        self._stand_ins = {cell: chr(code) for code, cell in self._clusters.items()}

    def __bool__(self) -> bool:
        return bool(self._clusters)

    def packed(self, text: str) -> str:
        return "".join([self._stand_ins.get(cell, cell) for cell in cells(text)]) if self else text

    def unpacked(self, text: str) -> str:
        return text.translate(self._clusters) if self else text
