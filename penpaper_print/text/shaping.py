"""Text as runs of positioned glyphs, each from a font that really has its letters. Lengths are ems."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from penpaper_print.core.errors import PenpaperError
from penpaper_print.core.names import listed

from . import direction
from .fonts import Font, for_scripts
from .languages import runs_from_right

_LAST_ALPHABET = "\u052f"
"""Latin, Greek and Cyrillic end here. They get no ligatures: a child spells 'fish' with four letters."""


class Glyph(NamedTuple):
    """`text` is what a reader of the PDF copies; of several glyphs that share letters, the first has them all."""

    number: int
    text: str
    advance: float
    x: float = 0.0
    y: float = 0.0  # upwards


@dataclass(frozen=True, eq=False, slots=True)
class Run:
    """Glyphs of one font, from left to right."""

    font: Font
    text: str
    glyphs: tuple[Glyph, ...]
    width: float


class Face:
    """Fonts in order of choice, then ours for other scripts. A word takes the first that has all its letters."""

    def __init__(self, fonts: tuple[Font, ...], language: str = "en", weight: str = "regular") -> None:
        self.fonts, self.language, self.weight = fonts, language, weight
        self.from_right = runs_from_right(language)
        self.cap_height = fonts[0].cap_height()
        # Most texts are a digit, a letter or a word that the book has had before.
        self.runs = lru_cache(maxsize=20_000)(self._runs)
        self.width = lru_cache(maxsize=20_000)(self._width)
        self._word = lru_cache(maxsize=20_000)(self._shaped_word)

    def __reduce__(self) -> tuple[type["Face"], tuple[object, ...]]:
        return Face, (self.fonts, self.language, self.weight)

    def is_backwards(self, text: str, in_figure: bool = False) -> bool:
        """Whether a paragraph runs from the right: as its first letter does, but in a book that runs so, unless
        it is all in another script. Numbers and signs alone follow the book, except in a figure."""
        if not self.from_right or text.startswith(direction.FROM_LEFT):
            return direction.is_right_to_left(text)
        return direction.has_right_to_left(text) or not (in_figure or any(map(str.isalpha, text)))

    def _runs(self, text: str, in_figure: bool = False) -> tuple[Run, ...]:
        """One line, from left to right."""
        return tuple(shaped([Span(text, self)], self.is_backwards(text, in_figure)))

    def _choices(self) -> Iterator[Font]:
        yield from self.fonts
        yield from for_scripts(self.weight)

    def _width(self, text: str) -> float:
        return sum(run.width for run in self.runs(text))

    def one_way(self, text: str, backwards: bool) -> Iterator[Run]:
        """Words are shaped one by one, so a line is exactly as wide as its words and spaces."""
        words = re.findall("[^ \u00a0]+|.", text)
        pieces = [
            run for word in (words[::-1] if backwards else words) for run in self._word(word, backwards)
        ]
        for font, group in groupby(pieces, lambda run: run.font):
            runs = list(group)
            yield Run(
                font,
                "".join([run.text for run in (runs[::-1] if backwards else runs)]),
                tuple([glyph for run in runs for glyph in run.glyphs]),
                sum([run.width for run in runs]),
            )

    def _shaped_word(self, word: str, backwards: bool) -> list[Run]:
        word = word.replace("\u00a0", " ")
        runs = [
            _shape(font, "".join(letter for _, letter in group), self.language, backwards)
            for font, group in groupby(self._letters_with_fonts(word), lambda pair: pair[0])
        ]
        return runs[::-1] if backwards else runs

    def _letters_with_fonts(self, text: str) -> Iterator[tuple[Font, str]]:
        self.check(text)
        for _, letters in groupby(text, _is_part_of_word):
            word = "".join(letters)
            whole = next((font for font in self._choices() if all(_sets(font, one) for one in word)), None)
            for letter in word:
                yield whole or next(font for font in self._choices() if _sets(font, letter)), letter

    def check(self, text: str) -> None:
        """HarfBuzz would give an empty box in silence."""
        missing = [
            one for one in dict.fromkeys(text) if not any(_sets(font, one) for font in self._choices())
        ]
        if missing:
            raise PenpaperError(
                f"no font here has {listed(map(named, missing[:6]))}; "
                "take that out, or set `font` to a TrueType file that has it"
            )


shared_face = lru_cache(maxsize=24)(Face)
"""The studio builds a book again after each change, and a face remembers the words that it has shaped."""


class Span(NamedTuple):
    text: str
    face: Face


def shaped(line: Sequence[Span], right_to_left: bool | None = None) -> Iterator[Run]:
    """A line's runs from left to right."""
    text = "".join([span.text for span in line])
    if not right_to_left and not direction.has_right_to_left(text):
        return (run for span in line for run in span.face.one_way(span.text, False))
    owners = [span for span in line for _ in span.text]
    letters = zip(owners, direction.levels(text, right_to_left), text)
    pieces = [
        (level, (span, "".join(letter for _, _, letter in group)))
        for (span, level), group in groupby(letters, lambda one: one[:2])
    ]
    return (
        run
        for level, (span, piece) in direction.left_to_right(pieces)
        for run in span.face.one_way(piece, level % 2 == 1)
    )


def _shape(font: Font, text: str, language: str, backwards: bool) -> Run:
    import uharfbuzz

    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints(list(map(ord, text)))
    buffer.direction, buffer.language = "rtl" if backwards else "ltr", language
    buffer.guess_segment_properties()
    uharfbuzz.shape(font.shaper, buffer, {"liga": min(text) > _LAST_ALPHABET})
    infos, em = buffer.glyph_infos, font.em
    starts = sorted({info.cluster for info in infos})
    texts = {start: text[start:end] for start, end in zip(starts, [*starts[1:], None])}
    glyphs = tuple(
        Glyph(
            info.codepoint, texts.pop(info.cluster, ""), at.x_advance / em, at.x_offset / em, at.y_offset / em
        )
        for info, at in zip(infos, buffer.glyph_positions)
    )
    return Run(font, text, glyphs, sum(glyph.advance for glyph in glyphs))


def _sets(font: Font, letter: str) -> bool:
    """HarfBuzz makes spaces and joiners itself."""
    return font.has(letter) or unicodedata.category(letter) in ("Zs", "Cf") or "\ufe00" <= letter <= "\ufe0f"


def _is_part_of_word(letter: str) -> bool:
    return unicodedata.category(letter)[0] in "LM" or letter in "\u200c\u200d"


def named(letter: str) -> str:
    return f"'{letter}' (U+{ord(letter):04X})" if letter.isprintable() else f"U+{ord(letter):04X}"
