"""The letters of a word as a grid holds them, and the alphabet that they come from."""

import re
import unicodedata
from collections.abc import Iterable

from penpaper_print.text.languages import upper

from .cells import APART, cells
from .conventions import OF_SCRIPT, conventions_of

_ALPHABETS = {
    "LATIN": "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "GREEK": "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
    # The letters that Russian, Ukrainian, Bulgarian and Serbian share; a list brings its own others.
    "CYRILLIC": "АБВГДЕЖЗКЛМНОПРСТУФХЦЧШИ",
}
_NOT_EVERYWHERE = "KQWXYVJ"
"""Latin letters that some languages lack; in a list with accents they would give the filler away."""
_WITHOUT_STROKES = str.maketrans({"Ł": "L", "Ø": "O", "Đ": "D", "Æ": "AE", "Œ": "OE"})
_VOWEL_POINTS = re.compile("[\u0591-\u05bd\u05bf\u05c1-\u05c2\u05c4-\u05c7\u0640\u064b-\u0652\u0670]")
"""Of Hebrew and Arabic, which grids leave out; and the stroke that only stretches a word."""
_VIRAMA = 9
_NUMBER_SIGNS = re.compile(
    r"(?<![^\W\d])\.(?=\d)|(?<=\d),(?=\d)(?!\d{3}(?!\d))|^[-−](?=\d)|(?<=\d)[/:+×÷=](?=\d)|(?<=\d)%"
)


def script(letter: str) -> str:
    return unicodedata.name(letter[0], "?").split()[0]


def language_for(text: str, language: str | None) -> str | None:
    """Whose conventions these words follow: a list may be in another script than its book."""
    first = next(filter(str.isalpha, text), "A")
    written = "LATIN" if first.isascii() else script(first)
    if language and written == script(conventions_of(language).order[0]):
        return language
    return OF_SCRIPT.get(written)


def capitals(text: str, plain: bool = False, language: str | None = None) -> str:
    """Greek capitals never carry accents. `plain` takes them off Latin letters too, but for a language's own."""
    if not language and text.isascii():
        return text.upper()
    language = language_for(text, language)
    own, text = conventions_of(language), _VOWEL_POINTS.sub("", upper(text, language).replace("ẞ", "SS"))
    for typed, written in (*own.always, *(own.plain if plain else ())):
        text = text.replace(typed, written)
    letters = []
    for letter in text:
        if not letter.isascii() and (
            script(letter) in ("GREEK", "COMBINING")
            or (plain and script(letter) == "LATIN" and letter not in own.order)
        ):
            parts = unicodedata.normalize("NFD", letter.translate(_WITHOUT_STROKES))
            letter = "".join(part for part in parts if not unicodedata.combining(part))
        letters.append(letter)
    return "".join(letters)


def letters_of(text: str, plain: bool = False, language: str | None = None) -> str:
    """Spaces, hyphens and apostrophes take no cell."""
    kept = (cell for cell in cells(capitals(text, plain, language)) if cell[0].isalnum() and cell not in "ʼʻ")
    # A consonant with no vowel, at the end of a word, must not join whatever is in the next cell.
    return "".join([cell + APART if unicodedata.combining(cell[-1]) == _VIRAMA else cell for cell in kept])


def number_signs(text: str) -> list[str]:
    """The signs without which a number would be another: those of 0.5, -3 and 1/2, but not of 1,000."""
    return _NUMBER_SIGNS.findall(text)


def letters_and_signs(text: str, plain: bool = False, language: str | None = None) -> str:
    """With a cell for each sign of a number, but for the stroke, which parts a grid's rows."""
    kept = {found.start() for found in _NUMBER_SIGNS.finditer(text) if found[0] != "/"}
    if not kept:
        return letters_of(text, plain, language)
    return "".join(
        letter if at in kept else letters_of(letter, plain, language) for at, letter in enumerate(text)
    )


def alphabet_of(texts: Iterable[str], whole: bool = False) -> list[str]:
    """The letters used, and the rest of their alphabets. Unless `whole`, only those that the language surely has."""
    used = {cell for text in texts for cell in cells(text)}
    usual = "".join(_ALPHABETS.get(name, "") for name in sorted({script(letter) for letter in used}))
    if not whole and not "".join(used).isascii():
        usual = "".join(letter for letter in usual if letter not in _NOT_EVERYWHERE)
    return sorted(used | set(usual))
