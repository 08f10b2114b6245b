"""A word list from what a teacher typed, pasted or saved."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ..core.errors import PenpaperError
from ..core.names import quoted
from ..formats.headers import split_table
from ..formats.tables import Row, Table, text_table, tidy

_ROLES = {
    "word": (
        *(
            "word",
            "answer",
            "term",
            "vocabulary",
            "spelling",
            "spelling word",
            "word list",
            "keyword",
            "entry",
        ),
        *("wort", "wörter", "mot", "palabra", "słowo", "слово", "слова", "λέξη", "λέξεις"),
    ),
    "clue": (
        *("clue", "definition", "hint", "meaning", "description", "question", "translation"),
        *("hinweis", "définition", "indice", "pista", "podpowiedź", "подсказка", "ορισμός"),
    ),
}


class Typed(NamedTuple):
    text: str
    clue: str = ""


class WordList(NamedTuple):
    entries: list[Typed]
    notes: list[str]  # what was passed over, and why


def from_value(value: Any, wants_clues: bool) -> WordList:
    """A list, a map from word to clue, or pasted text."""
    if isinstance(value, str):
        return from_table(text_table(value), wants_clues)
    entries = []
    for item in [value] if isinstance(value, Mapping) else value:
        pairs = item.items() if isinstance(item, Mapping) else [(item or "", "")]
        for text, clue in pairs:
            if not isinstance(text, str) or not isinstance(clue, str | None):
                raise PenpaperError(
                    "each entry is a word, or `word: clue`; put text with brackets or colons in quotes"
                )
            entries += [Typed(tidy(text), tidy(clue or ""))] if text.strip() else []
    return WordList(entries, [])


def from_table(table: Table, wants_clues: bool) -> WordList:
    above, columns, header, rows = split_table(table.rows, _ROLES, ("word",))
    notes = [f"{quoted(' '.join(row.filled))} is taken as a title, not as a word" for row in above]
    if header and len(header.filled) > 1:
        return WordList(
            [entry for row in rows for entry in _by_header(row, columns, header, table, notes)], notes
        )
    if header:
        notes.append(f"{quoted(header.filled[0])} is taken as a heading, not as a word")
    cells = [row.filled for row in rows]
    if len(cells) > 1 and all(
        len(row) > 1 and row[0].rstrip(".") == str(at) for at, row in enumerate(cells, 1)
    ):
        cells = [row[1:] for row in cells]
    if _are_pairs(cells, table, wants_clues):
        return WordList([Typed(word, _rejoined(clue, table)) for word, *clue in cells], notes)
    return WordList([Typed(part) for row in cells for cell in row for part in _parts(cell, table)], notes)


def _parts(cell: str, table: Table) -> list[str]:
    """A list typed with semicolons here and commas there is still a list of words."""
    if not table.separator:
        return [cell]
    return [part.strip() for part in cell.replace(";", ",").split(",") if part.strip()]


def _rejoined(cells: list[str], table: Table) -> str:
    """A clue with the separator in it, typed without quotes."""
    return (f"{table.separator} " if table.separator in (",", ";") else " ").join(cells)


def _by_header(row: Row, columns: dict[str, int], header: Row, table: Table, notes: list[str]) -> list[Typed]:
    cells = [*row.cells, *[""] * len(header.cells)]
    clue = columns.get("clue")
    if not (word := cells[columns["word"]]):
        notes.append(f"line {row.line} has no word, and is left out")
        return []
    if clue == len(header.cells) - 1:
        return [Typed(word, _rejoined([cell for cell in cells[clue:] if cell], table))]
    return [Typed(word, "" if clue is None else cells[clue])]


def _are_pairs(rows: list[list[str]], table: Table, wants_clues: bool) -> bool:
    """Whether rows are a word and its clue, rather than several words."""
    seconds = [row[1] for row in rows if len(row) > 1]
    if table.is_pairs or not seconds:
        return table.is_pairs
    wordy = sum(len(cell.split()) > 2 for cell in seconds) * 2 >= len(seconds)
    two_columns = len(rows) > 1 and all(len(row) <= 2 for row in rows)
    return (wordy and (len(rows) > 1 or len(rows[0]) == 2)) or (two_columns and wants_clues)
