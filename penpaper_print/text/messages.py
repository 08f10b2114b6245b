"""What code says, without the words: a key and values, which a catalog turns into text."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Literal, NamedTuple


class Message(NamedTuple):
    """`sudoku.span` is the entry `span` of messages/sudoku.ftl; a third part names an attribute of it."""

    key: str
    values: "tuple[tuple[str, Value], ...]" = ()


class Joined(NamedTuple):
    """Values in a row, as the language joins them: 'a, b and c', 'a, b or c', 'a, b, c' or 'a b c'."""

    parts: "tuple[Value, ...]"
    by: Literal["and", "or", "comma", "space"]


class Capitalised(NamedTuple):
    text: "Text"


@dataclass(frozen=True)
class Emphasised:
    """Stretches of text, each with whether it is in italics, and bold. Where only plain text can stand, it is that."""

    parts: "tuple[tuple[Text, bool, bool], ...]"


@dataclass(frozen=True)
class Numerals:
    """Digits and signs, printed as they are but for the point, × and ÷, which become the book's own."""

    text: str


Text = str | Message | Joined | Capitalised | Emphasised | Numerals
"""Anything that can be printed. A `str` is printed as it is: the user's words, digits and signs, never ours."""
Value = Text | int | float | Decimal | date


def say(key: str, /, **values: Value) -> Message:
    return Message(key, tuple(values.items()))


def all_of(parts: Iterable[Value]) -> Joined:
    return Joined(tuple(parts), "and")


def one_of(parts: Iterable[Value]) -> Joined:
    return Joined(tuple(parts), "or")


def series(parts: Iterable[Value]) -> Joined:
    return Joined(tuple(parts), "comma")


def spaced(*parts: Value | None) -> Joined:
    """Sentences, or a text and its remark. Those that are None or empty are left out."""
    return Joined(tuple(part for part in parts if part is not None and part != ""), "space")
