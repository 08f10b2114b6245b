"""Words that chance must not spell in front of a child.

`rude_words/` has a model-written list for each language, in capitals as a grid holds them. An entry is found
inside any text, so a stem stands for all its forms. Those of up to six letters matter most: chance spells them.
"""

from collections.abc import Collection, Iterable, Iterator
from functools import cache
from pathlib import Path
from unicodedata import normalize

from .alphabet import letters_of, script

_LISTS = Path(__file__).parent / "rude_words"
_LANGUAGES = {
    "LATIN": ("en", "es", "fr", "de"),
    "GREEK": ("el",),
    "CYRILLIC": ("ru", "uk"),
    "ARABIC": ("ar",),
    "HEBREW": ("he",),
    "DEVANAGARI": ("hi",),
    "THAI": ("th",),
}
_WITH_ACCENTS = ("pl", "cs", "pt", "it", "tr", "hu", "ro", "sv", "da", "no", "fi", "nl")
_LISTED_AS = {"nb": "no", "nn": "no", "sk": "cs", "gl": "es", "ca": "es"}
_UNMARKED = {code: normalize("NFD", chr(code))[0] for code in range(0xC0, 0x250)} | str.maketrans(
    "ŁЁأإآ", "LЕااا"
)


def rude_words(language: str) -> list[str]:
    return (_LISTS / f"{language}.txt").read_text(encoding="utf-8").split()


class Rude:
    def __init__(self, words: Iterable[str]) -> None:
        self.words = tuple(dict.fromkeys(word.translate(_UNMARKED) for word in words))
        self.shortest = min(map(len, self.words), default=1)
        self.by_start: dict[str, tuple[str, ...]] = {}
        for word in self.words:
            self.by_start[word[: self.shortest]] = (*self.by_start.get(word[: self.shortest], ()), word)

    def spans(self, text: str) -> Iterator[tuple[int, int]]:
        """Where each rude word in a text of capitals starts and ends. An accent does not disguise one."""
        text = text if text.isascii() else text.translate(_UNMARKED)
        for start in range(len(text) - self.shortest + 1):
            if words := self.by_start.get(text[start : start + self.shortest]):
                yield from ((start, start + len(word)) for word in words if text.startswith(word, start))

    def is_in(self, text: str) -> bool:
        return any(self.spans(text))


def rude_in(alphabet: Collection[str], language: str | None = None) -> Rude:
    """Those of the language, and of the others that a child may know in these letters."""
    scripts = sorted({script(letter) for letter in alphabet})
    languages = [one for name in scripts for one in _LANGUAGES.get(name, ())]
    if (own := _LISTED_AS.get(language or "", language)) and (_LISTS / f"{own}.txt").is_file():
        return _rude((*languages, own))
    has_accents = any(script(letter) == "LATIN" and not letter.isascii() for letter in alphabet)
    return _rude((*languages, *(_WITH_ACCENTS if has_accents else ())))


@cache
def _rude(languages: tuple[str, ...]) -> Rude:
    """Each word as it is listed, and as its language's grids write it."""
    return Rude(
        form
        for language in languages
        for word in rude_words(language)
        for form in (word, letters_of(word, False, language), letters_of(word, True, language))
    )
