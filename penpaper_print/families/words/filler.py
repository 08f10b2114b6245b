"""The letters that fill a grid round its words."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from .alphabet import alphabet_of, language_for, letters_of
from .cells import Packing, cells
from .conventions import conventions_of
from .rude import Rude, rude_in

_COUNTED_AS = {"no": "nb", "nn": "nb"}


@cache
def frequencies() -> dict[str, dict[str, int]]:
    """By language: of a thousand cells of its running text, how many hold each letter."""
    lines = (Path(__file__).parent / "frequencies.txt").read_text(encoding="utf-8").splitlines()
    rows = (line.split() for line in lines if not line.startswith("#"))
    return {language: dict(zip(rest[::2], map(int, rest[1::2]))) for language, *rest in rows}


class Filler:
    """`pool` and `rude` are packed. A letter is in the pool as often as it should be drawn."""

    def __init__(
        self, words: Sequence[str], message: str = "", language: str | None = None, plain: bool = False
    ) -> None:
        language = language_for("".join(words), language)
        used = [one for word in sorted(words) for one in cells(word)]
        if counts := frequencies().get(_COUNTED_AS.get(language or "", language or "")):
            # Among words without accents, a letter with one would be known for filler.
            plain = plain or all(cell in conventions_of(language).order for cell in used)
            # The words' own letters are there too, so that a rare one does not give its word away.
            usual = [
                cell
                for one, count in counts.items()
                for cell in [*cells(letters_of(one, plain, language))] * count
            ]
            pool = used + usual
        else:
            alphabet = alphabet_of((*words, message))
            pool = used + alphabet * (1 + len(used) // (3 * len(alphabet)))
        letters = {*pool, *cells(message)}
        self.packing = Packing(letters)
        self.pool = "".join(map(self.packing.packed, pool)) if self.packing else "".join(pool)
        self.rude = rude_in(letters, language)
        if self.packing:
            self.rude = Rude(map(self.packing.packed, self.rude.words))
