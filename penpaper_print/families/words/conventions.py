"""How each language spells in a grid, and orders its dictionary. A language that is not here does as English."""

from typing import NamedTuple

from .cells import DUTCH_IJ

LATIN = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


class Conventions(NamedTuple):
    order: str = LATIN
    """Its letters. Those with marks are letters of their own, and keep them; a digraph stands in [brackets]."""
    plain: tuple[tuple[str, str], ...] = ()
    """What `accents: drop` writes, where that is more than leaving off a Latin or Greek letter's marks."""
    always: tuple[tuple[str, str], ...] = ()
    """What any grid writes."""
    plain_crosswords: bool = False


def _pairs(text: str) -> tuple[tuple[str, str], ...]:
    return tuple((typed, written) for typed, written in (pair.split(">") for pair in text.split()))


_DANISH, _SWEDISH = Conventions(LATIN + "ÆØÅ"), Conventions(LATIN + "ÅÄÖ")
_CROATIAN = Conventions("ABCČĆD[DŽ]ĐEFGHIJKL[LJ]MN[NJ]OPQRSŠTUVWXYZŽ")
CONVENTIONS = {
    **dict.fromkeys(("it", "pt", "ca"), Conventions(plain_crosswords=True)),
    "fr": Conventions(always=_pairs("Œ>OE Æ>AE"), plain_crosswords=True),
    **dict.fromkeys(("es", "gl"), Conventions("ABCDEFGHIJKLMNÑOPQRSTUVWXYZ", plain_crosswords=True)),
    **dict.fromkeys(("da", "no", "nb", "nn"), _DANISH),
    **dict.fromkeys(("sv", "fi"), _SWEDISH),
    **dict.fromkeys(("hr", "bs"), _CROATIAN),
    "de": Conventions(plain=_pairs("Ä>AE Ö>OE Ü>UE"), plain_crosswords=True),
    "nl": Conventions(always=(("IJ", DUTCH_IJ),), plain_crosswords=True),
    "pl": Conventions("AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ"),
    "tr": Conventions("ABCÇDEFGĞHIİJKLMNOÖPQRSŞTUÜVWXYZ"),
    "cs": Conventions("ABCČDEFGH[CH]IJKLMNOPQRŘSŠTUVWXYZŽ"),
    "sk": Conventions("AÄBCČDEFGH[CH]IJKLMNOÔPQRSŠTUVWXYZŽ"),
    "sl": Conventions("ABCČĆDĐEFGHIJKLMNOPQRSŠTUVWXYZŽ"),
    "hu": Conventions("ABC[CS]D[DZ][DZS]EFG[GY]HIJKL[LY]MN[NY]OÖPQRS[SZ]T[TY]UÜVWXYZ[ZS]", _pairs("Ő>Ö Ű>Ü")),
    "ro": Conventions("AĂÂBCDEFGHIÎJKLMNOPQRSȘTȚUVWXYZ", always=_pairs("Ş>Ș Ţ>Ț")),
    "lt": Conventions("ABCČDEFGHIYJKLMNOPQRSŠTUVWXZŽ"),
    "lv": Conventions("ABCČDEFGĢHIJKĶLĻMNŅOPQRSŠTUVWXYZŽ"),
    "et": Conventions("ABCDEFGHIJKLMNOPQRSŠZŽTUVWÕÄÖÜXY"),
    "is": Conventions("AÁBCDÐEÉFGHIÍJKLMNOÓPQRSTUÚVWXYÝZÞÆÖ"),
    "el": Conventions("ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"),
    "ru": Conventions("АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", _pairs("Ё>Е"), plain_crosswords=True),
    "uk": Conventions("АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ"),
    "bg": Conventions("АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЬЮЯ"),
    "sr": Conventions("АБВГДЂЕЖЗИЈКЛЉМНЊОПРСТЋУФХЦЧЏШ"),
    "ar": Conventions("ءابتثجحخدذرزسشصضطظعغفقكلمنهوي", _pairs("أ>ا إ>ا آ>ا ٱ>ا"), plain_crosswords=True),
    # A word may end in one direction and go on in the other, so a grid has no final forms.
    "he": Conventions("אבגדהוזחטיכלמנסעפצקרשת", always=_pairs("ך>כ ם>מ ן>נ ף>פ ץ>צ")),
    "hi": Conventions("अआइईउऊऋएऐओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह"),
    "th": Conventions("กขฃคฅฆงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรฤลฦวศษสหฬอฮ"),
}
OF_SCRIPT = {"ARABIC": "ar", "HEBREW": "he", "DEVANAGARI": "hi", "THAI": "th"}
"""Whose conventions serve for words in these scripts, in a book of another language."""


def conventions_of(language: str | None) -> Conventions:
    return CONVENTIONS.get(language or "", Conventions())
