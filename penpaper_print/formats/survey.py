"""What a table is: its titles, its header, and what each column holds.

Word lists, themed lists and class lists are all read from this one survey.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from penpaper_print.core import limits
from penpaper_print.core.errors import PenpaperError
from penpaper_print.core.names import listed

from .headings import EVERYDAY, WORDS, Roles, marked_title, role_of, sounds_like_title
from .prose import without_stop
from .tables import Row, Table, tidy

_HEADER_WITHIN, _MOST_TITLES = 8, 4
_NUMBER = re.compile(r"(?i)(?:#|no\.?|word|puzzle)? ?(\d{1,6})[.):]?")


@dataclass(frozen=True)
class Column:
    at: int
    cells: list[str]  # one for each row of the body, even if empty
    typed: list[str]
    role: str = ""  # by the header

    @cached_property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def is_wordy(self) -> bool:
        return is_wordy(self.filled)

    @property
    def has_letters(self) -> bool:
        """Unlike a column of marks, dates or addresses."""
        return any("@" not in cell and any(map(str.isalpha, cell)) for cell in self.filled)

    @property
    def has_holes(self) -> bool:
        return any(not above and below for above, below in pairwise(self.cells))

    @property
    def repeats(self) -> bool:
        """As a column of themes or classes does. Its first cell may be a heading that we don't know."""
        values = [cell.casefold() for cell in self.filled]
        values = values[values.count(values[0]) == 1 :]
        return len(values) > 1 and len(set(values)) * 2 <= len(values)

    @property
    def is_numbering(self) -> bool:
        """It may start again for each list, and skip where a row was deleted."""
        found = [_NUMBER.fullmatch(cell) for cell in self.filled]
        numbers = [int(number[1]) for number in found if number]
        steps = [after - before for before, after in pairwise(numbers) if after != 1]
        return all(found[1:]) and bool(steps) and min(steps) > 0 and steps.count(1) * 2 > len(steps)

    @property
    def holds_lists(self) -> bool:
        """Whether its cells are like `kettle, ladle, teapot`, rather than sentences with commas."""
        lists = [parts(typed) for cell, typed in zip(self.cells, self.typed) if cell]
        entries = [entry for found in lists for entry in found]
        are_several = sum(len(found) > 1 for found in lists) * 3 >= 2 * len(lists)
        return are_several and sum(len(entry.split()) > 2 for entry in entries) * 4 <= len(entries)


@dataclass(frozen=True)
class Survey:
    table: Table
    rows: list[Row]  # the body
    above: list[Row] = field(default_factory=list)  # titles
    header: Row | None = None
    roles: dict[int, str] = field(default_factory=dict)

    @cached_property
    def columns(self) -> list[Column]:
        """Those with anything in them."""
        used = sorted({at for row in self.rows for at in row.used})
        if len(used) > limits.TABLE_COLUMNS or len(used) * len(self.rows) > limits.TABLE_CELLS:
            raise PenpaperError(
                f"this table is past the limit of {limits.TABLE_CELLS:,} cells or {limits.TABLE_COLUMNS:,} "
                "columns; split it"
            )
        return [
            Column(
                at,
                [row.at(at) for row in self.rows],
                [row.typed[at] if row.at(at) else "" for row in self.rows],
                self.roles.get(at, ""),
            )
            for at in used
        ]

    def headed(self, role: str) -> list[int]:
        return [at for at, found in self.roles.items() if found == role]

    @property
    def has_headed_columns(self) -> bool:
        return self.header is not None and len(self.header.filled) > 1

    def reading(self, what: str, columns: Iterable[int] = ()) -> str:
        """The line that tells the user how the table was read."""
        letters = [_letter(at) for at in columns] if len(self.columns) > 1 and not self.table.is_pairs else []
        named = f"{letters[0]} to {letters[-1]}" if len(letters) > 4 else listed(letters)
        source = f" from column{'s' * (len(letters) > 1)} {named}" if letters else ""
        return "; ".join((what + source, *self.table.remarks))


def survey(table: Table, roles: Roles, needs: Sequence[str], is_prose: bool = True) -> Survey:
    """A header has one of the roles in `needs`. Unless `is_prose`, no entry is a phrase like `school year`."""
    rows = table.rows
    if table.is_cards:
        return Survey(table, rows)
    for position, row in enumerate(rows[:_HEADER_WITHIN]):
        found = {at: role for at in row.used if (role := role_of(row.cells[at], roles))}
        if set(found.values()) & set(needs) and _is_header(rows, position, found, table):
            body = [other for other in rows[position + 1 :] if other.cells != row.cells]
            return Survey(table, body, rows[:position], row, found)
    start = 0
    while start < min(len(rows) - 1, _MOST_TITLES) and _stands_above(
        rows[start], rows[start + 1 :], is_prose
    ):
        start += 1
    return Survey(table, rows[start:], rows[:start])


def _is_header(rows: list[Row], position: int, found: dict[int, str], table: Table) -> bool:
    row, body = rows[position], rows[position + 1 :]
    if not body:
        return position == 0 and len(found) == len(row.filled)
    if len(row.filled) > max(len(other.cells) for other in body) + 1 and len(found) < len(row.filled):
        return False
    is_typed = len(row.filled) == 1 or table.is_spaced or table.is_pairs
    is_amid = any(len(above.filled) >= len(row.filled) for above in rows[:position])
    if (is_typed or is_amid) and len(found) < len(row.filled):
        found = {at: role for at, role in found.items() if role not in ("theme", "part", "aside")}
    if len(found) > 1 and set(found.values()) - {"clue", "aside"}:
        return True
    # In a plain list, `word` or `answer` may well be an entry.
    at, role = min(found.items(), key=lambda item: item[1] == "aside")
    if row.cells[at] in EVERYDAY and (is_typed or role == "clue") and at not in row.bold:
        return False
    if role == "clue":
        longer = [len(other.at(at).split()) * 2 > len(" ".join(other.cells).split()) for other in body]
        if len(row.filled) != 2 or row.cells[at].islower() or sum(longer) * 2 <= len(longer):
            return False
    is_set_apart = row.after_gap and len(body) > 2 and not any(other.after_gap for other in body)
    return is_set_apart or all(
        len(above.filled) < len(row.filled) or _sound(above) != "no" for above in rows[:position]
    )


def _sound(row: Row) -> str:
    text = row.filled[0]
    if text.startswith("#") or (len(row.filled) == 1 and marked_title(text)):
        return "yes"
    return sounds_like_title(text) if len(row.filled) == 1 else "no"


def _stands_above(row: Row, rest: Sequence[Row], is_prose: bool) -> bool:
    sound = _sound(row)
    if sound == "yes" or len(row.filled) > 1:
        return sound == "yes"
    is_apart = rest[0].after_gap and not any(other.after_gap for other in rest[1:])
    is_narrow = all(len(other.filled) > 1 for other in rest)
    is_unlike = (bool(row.bold) and not any(other.bold for other in rest[1:]) and len(rest) > 1) or (
        not row.has_bullet and len(rest) > 1 and all(other.has_bullet for other in rest)
    )
    if sound == "maybe":
        has_capital = stands_out([look(row, row.used[0])], [look(other, other.used[0]) for other in rest])
        return not is_prose or is_apart or is_narrow or is_unlike or has_capital
    is_narrow &= len(rest) > 2
    longest = max(len(other.filled[0].split()) for other in rest)
    is_longer = len(row.filled[0].split()) > longest + (not (is_apart and is_narrow))
    return is_unlike or (is_longer and (is_apart or is_narrow))


def is_one_marked_list(table: Table) -> bool:
    """A title like `# Kitchen`, and below it nothing that could be another."""
    if len(table.rows) < 2:
        return False
    top, *rows = table.rows
    if len(top.filled) > 1 or not marked_title(top.filled[0]) or role_of(top.filled[0], WORDS):
        return False
    looks = [look(row, row.used[0]) for row in rows]
    if (
        any("marks" in found for found in looks)
        or any(row.after_gap for row in rows[1:])
        or len({(row.has_bullet, row.used[0], row.bold) for row in rows}) > 1
    ):
        return False
    if all(len(row.filled) == 1 for row in rows):
        # Below a book's title, the first line would be a list's, and look unlike most.
        return not any(sum(trait in other for other in looks) * 2 <= len(looks) for trait in looks[0])
    if table.is_pairs:
        clues = [row.at(1) for row in rows]
        return all(clues) and not Column(1, clues, clues).holds_lists
    return table.is_spaced and (len(rows) == 1 or sum("capital" in found for found in looks) * 2 < len(rows))


def look(row: Row, at: int) -> frozenset[str]:
    """What may set a title apart from its words."""
    text = row.cells[at]
    first = next(filter(str.isalpha, text), "")
    traits = {
        "bold": at in row.bold,
        "capital": first.isupper(),
        "capitals": text.isupper(),
        "small letters": first.isupper() and not text.isupper(),
        "number": bool(first) and any(map(str.isdigit, text)),
        "marks": bool(marked_title(text)),
    }
    return frozenset(trait for trait, has in traits.items() if has)


def stands_out(titles: Sequence[frozenset[str]], words: Sequence[frozenset[str]]) -> bool:
    """Whether nearly all the titles have a look that hardly any of the words have."""
    return bool(titles and words) and any(
        sum(trait in title for title in titles) >= 0.9 * len(titles)
        and sum(trait in word for word in words) <= 0.2 * len(words)
        for trait in frozenset().union(*titles)
    )


def is_wordy(cells: Sequence[str]) -> bool:
    return sum(len(cell.split()) > 2 for cell in cells) * 2 >= len(cells)


def parts(typed: str) -> list[str]:
    """The entries of a cell that holds a list."""
    return without_stop([entry for part in re.split(r"[,;|\n\t•、，،؛]", typed) if (entry := tidy(part))])


def _letter(column: int) -> str:
    return (_letter(column // 26 - 1) if column > 25 else "") + chr(ord("A") + column % 26)
