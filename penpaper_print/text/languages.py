"""Language codes, and the folders of `templates/` that word each."""

import re
from functools import cache
from pathlib import Path

from penpaper_print.core.names import fold
from penpaper_print.core.shipped import TEMPLATES

ENGLISH = "en"
CODE = re.compile(r"[A-Za-z]+([-_][A-Za-z0-9]+)*")
_RIGHT_TO_LEFT = ("ar", "he", "iw", "fa", "ur", "yi", "ps")
_DOTTED_I = ("tr", "az")


@cache
def worded() -> tuple[str, ...]:
    """The languages and regions that have a folder."""
    return tuple(sorted(path.parent.name for path in TEMPLATES.glob("*/messages")))


def code_of(typed: str) -> str:
    """`pt_br` is pt-BR; and the name of a language of ours, in English or in itself, is its code."""
    typed = typed.strip()
    if len(re.split("[-_]", typed)[0]) > 3:
        from babel import Locale

        for code in (one for one in worded() if one == base_of(one)):
            if fold(typed) in (fold(Locale(code).english_name), fold(Locale(code).display_name)):
                return code
    if not CODE.fullmatch(typed):
        return typed
    base, *rest = re.split("[-_]", typed)
    return "-".join([base.lower(), *(part.upper() if len(part) == 2 else part.title() for part in rest)])


def base_of(language: str) -> str:
    return re.split("[-_]", language)[0].lower()


def is_english(language: str) -> bool:
    return base_of(language) == ENGLISH


def runs_from_right(language: str) -> bool:
    return base_of(language) in _RIGHT_TO_LEFT


def upper(text: str, language: str | None) -> str:
    return (text.replace("i", "İ") if base_of(language or "") in _DOTTED_I else text).upper()


def lower(text: str, language: str | None) -> str:
    # Python would keep the dot of İ as a mark of its own.
    return (
        (text.replace("I", "ı") if base_of(language or "") in _DOTTED_I else text).replace("İ", "i").lower()
    )


@cache
def folders_of(language: str) -> tuple[Path, ...]:
    """A region's folder, then its language's. English, which stands in for what they lack, is not among them."""
    names = () if is_english(language) else dict.fromkeys((language, base_of(language)))
    return tuple(TEMPLATES / name for name in names if name in worded())


@cache
def translation(language: str, name: str) -> Path | None:
    return next((folder / name for folder in folders_of(language) if (folder / name).is_file()), None)
