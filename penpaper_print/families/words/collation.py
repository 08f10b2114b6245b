"""Words in the order of a language's dictionary: letter by letter, with marks and capitals only as a tiebreak."""

import re
from collections.abc import Iterable
from functools import cache

from .alphabet import language_for, letters_of
from .cells import DUTCH_IJ
from .conventions import conventions_of

_SORTED_AS = {
    "de": {"Ä": "A", "Ö": "O", "Ü": "U"},
    "ar": {"ة": "ت", "ى": "ي", "ؤ": "و", "ئ": "ي"},
}
"""Where a dictionary goes otherwise than a grid without accents."""
_THAI_TONES, _THAI_LEADING_VOWEL = re.compile("[\u0e47-\u0e4e]"), re.compile("([\u0e40-\u0e44])(.)")


@cache
def alphabet(language: str | None) -> tuple[str, ...]:
    return tuple(one.strip("[]") for one in re.findall(r"\[.+?]|.", conventions_of(language).order))


def sorted_letters(text: str, language: str | None) -> list[str]:
    """The capitals by which a word is sorted. A Thai vowel that is written first counts after its consonant."""
    language = language_for(text, language)
    for typed, sorted_as in _SORTED_AS.get(language or "", {}).items():
        text = text.replace(typed, sorted_as).replace(typed.lower(), sorted_as)
    letters = letters_of(text, True, language).replace(DUTCH_IJ, "IJ")
    letters = _THAI_LEADING_VOWEL.sub(r"\2\1", _THAI_TONES.sub("", letters))
    digraphs = sorted((one for one in alphabet(language) if one[1:]), key=len, reverse=True)
    return re.findall("|".join((*digraphs, ".")), letters)


def sort_key(text: str, language: str | None) -> tuple[list[tuple[int, int]], str, str]:
    """Digits come first, and letters that the language lacks come last."""
    order = alphabet(language_for(text, language))
    places = [
        (1, order.index(one)) if one in order else (2 * (not one.isdigit()), ord(one))
        for one in sorted_letters(text, language)
    ]
    return places, text.lower(), text


def in_order(texts: Iterable[str], language: str | None) -> list[str]:
    return sorted(texts, key=lambda text: sort_key(text, language))
