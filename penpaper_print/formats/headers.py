"""Telling a table's title and header from the list itself."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .tables import Row

_TITLE_WORDS = re.compile(
    r"\b(lists?|words|spellings?|vocab\w*|week|unit|lesson|chapter|term|class|grade|year|period|room|roster|register"
    r"|pupils|students|names|report|export\w*|generated|created|printed|sheet|table)\b",
    re.IGNORECASE,
)
_HEADER_WITHIN = 8


class Split(NamedTuple):
    above: list[Row]  # titles
    columns: dict[str, int]  # by role, where there is a header
    header: Row | None
    body: list[Row]


def split_table(rows: Sequence[Row], roles: Mapping[str, Sequence[str]], needs: Sequence[str]) -> Split:
    """`roles` has the headings that each column may have; a header has one of the roles in `needs`."""
    role_of = {_plain(name): role for role, names in roles.items() for name in names}
    for position, row in enumerate(rows[:_HEADER_WITHIN]):
        columns: dict[str, int] = {}
        for at, cell in enumerate(row.cells):
            if role := role_of.get(_plain(cell)) or role_of.get(_plain(cell).removesuffix("s")):
                columns.setdefault(role, at)
        body = [other for other in rows[position + 1 :] if other.cells != row.cells]
        # In a plain list, `word` or `name` may well be an entry.
        if not body and len(columns) == len(row.filled) and set(columns) & set(needs) and position == 0:
            return Split([], columns, row, [])
        is_set_apart = row.after_gap and len(body) > 2 and not any(other.after_gap for other in body)
        sure = len(columns) > 1 or all(
            _is_title(above) or len(above.filled) < len(row.filled) or is_set_apart
            for above in rows[:position]
        )
        if (
            body
            and sure
            and set(columns) & set(needs)
            and len(row.filled) <= max(len(other.cells) for other in body) + 1
        ):
            return Split(list(rows[:position]), columns, row, body)
    start = 0
    while start < min(len(rows) - 1, 4) and _stands_above(rows[start], rows[start + 1 :]):
        start += 1
    return Split(list(rows[:start]), {}, None, list(rows[start:]))


def _plain(heading: str) -> str:
    return re.sub(r"[\W_]+", "", heading).casefold()


def _is_title(row: Row) -> bool:
    text = row.filled[0]
    return text.startswith("#") or (
        len(row.filled) == 1 and (text.endswith(":") or (" " in text and bool(_TITLE_WORDS.search(text))))
    )


def _stands_above(row: Row, rest: Sequence[Row]) -> bool:
    if _is_title(row):
        return True
    longest = max(len(other.filled[0].split()) for other in rest)
    is_apart = rest[0].after_gap and not any(other.after_gap for other in rest[1:])
    is_narrow = len(rest) > 2 and all(len(other.filled) > 1 for other in rest)
    return (
        len(row.filled) == 1
        and len(row.filled[0].split()) > longest + (not (is_apart and is_narrow))
        and (is_apart or is_narrow)
    )
