"""Names as people type them, and lists as people read them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

_QUOTES = "\"'“”‘’„«»"


def fold(name: object) -> str:
    """What is left of a name once case, separators and stray quotes are forgiven."""
    return re.sub(r"[\s_\-‐‑–—]+", "", str(name).strip().strip(_QUOTES)).casefold()


def match(typed: object, names: Iterable[str]) -> str | None:
    wanted = fold(typed)
    return next((name for name in names if fold(name) == wanted), None)


def suggest(typed: object, names: Iterable[str]) -> str:
    """The remedy for an unknown name: the nearest known one, or else all of them."""
    known = {fold(name): name for name in names}
    near = difflib.get_close_matches(fold(typed)[:60], known, n=1, cutoff=0.65)
    return f"did you mean '{known[near[0]]}'?" if near else f"use {listed(known.values(), 'or')}"


def listed(items: Iterable[object], last: str = "and") -> str:
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def quoted(text: object, most: int = 40) -> str:
    """A user's text, cut short and made safe for a message."""
    shown = "".join(letter if letter.isprintable() else " " for letter in str(text)[: most + 1])
    return f"'{shown[:most]}…'" if len(shown) > most else f"'{shown}'"


def slug(text: str) -> str:
    """Letters, digits and hyphens only: safe in a file name."""
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", text).lower()))[:50].strip("-")
