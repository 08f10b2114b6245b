"""Rows of cells from pasted text, a CSV file with any separator, a flashcard export or a spreadsheet."""

import csv
import html
import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from penpaper_print.core import limits
from penpaper_print.core.errors import PenpaperError
from penpaper_print.core.names import listed, quoted

from . import prose
from .files import UserFile, refuse_controls

_COLUMN_SEPARATORS = ("\t", ";", "|")
_PAIR_SEPARATORS = (": ", " - ", " – ", " — ", " = ")
_BULLET = re.compile(
    r"^(?:(?:[-*] )?\[[ xX]\]\s+|[-*•·▪◦–]\s+|[•▪◦●○■☐□✓\uf0a7\uf0b7]\s*|\(?\d{1,4}[.)](?:\s+|(?=[^\W\d]{2})))"
)
_RULE = re.compile(r":?[-=_]{3,}:?")
_OTHER_FORMATS = (".xls", ".ods", ".numbers", ".doc", ".docx", ".odt", ".pages", ".pdf", ".rtf", ".apkg")
_ARABIC_SEPARATORS = str.maketrans("،؛", ",;")
_STRAY_DIRECTION = re.compile("[\u202a-\u202e\u2066-\u2069]|^[\u200e\u200f\u061c]+|[\u200e\u200f\u061c]+$")
_ANKI_HEAD = re.compile(r"#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)")
_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "space": " ", "colon": ":"}


class Row(NamedTuple):
    """Empty rows are left out; `after_gap` remembers them."""

    line: int
    cells: tuple[str, ...]
    typed: tuple[str, ...]  # the cells with their line breaks and runs of spaces
    after_gap: bool = False
    bold: frozenset[int] = frozenset()  # these cells; in text, those above a rule
    has_bullet: bool = False  # or a number

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def used(self) -> list[int]:
        """The columns of the filled cells."""
        return [at for at, cell in enumerate(self.cells) if cell]

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def only(self, columns: Sequence[int]) -> "Row":
        """With the other cells emptied."""
        kept = {at for at in columns if self.at(at)}
        end = max(kept, default=-1) + 1
        cells = tuple(cell if at in kept else "" for at, cell in enumerate(self.cells[:end]))
        return self._replace(cells=cells)


class Table(NamedTuple):
    rows: list[Row]
    separator: str = ""  # as typed in text; empty in a spreadsheet
    notes: tuple[str, ...] = ()  # what was not read, or is in doubt
    is_spaced: bool = False  # a space follows the separator, as when a person types
    is_cards: bool = False  # each row is a flashcard's front and back
    sheet: str = ""
    remarks: tuple[str, ...] = ()  # for the line that says how the file was read

    @property
    def is_pairs(self) -> bool:
        """Whether lines were typed as `word: what it means`."""
        return self.separator in _PAIR_SEPARATORS

    def rejoined(self, cells: Iterable[str]) -> str:
        """Text that had the separator in it, typed without quotes."""
        glue = f"{self.separator} " if self.separator in (",", ";") else " "
        return (self.separator if self.is_pairs else glue).join(cells)


def tidy(text: str) -> str:
    """A mark of direction that was copied along with a name would make it another."""
    text = text if text.isascii() else _STRAY_DIRECTION.sub("", text.strip())
    return unicodedata.normalize("NFC", " ".join(text.split()))


def file_tables(file: UserFile) -> list[Table]:
    """A text file's one table, or each sheet that is shown and has anything in it."""
    return _tables(file)[0]


def file_table(file: UserFile) -> Table:
    """Of a spreadsheet, the sheet that was open when it was saved, or else the first with anything in it."""
    tables, opened = _tables(file)
    table = next((table for table in tables if table.sheet == opened), tables[0])
    if not (others := [quoted(other.sheet) for other in tables if other is not table]):
        return table
    note = f"only the sheet {quoted(table.sheet)} is read, not {listed(others[:8], 'or')}; "
    return table._replace(notes=(*table.notes, note + "save the file with the one that you want open"))


def _tables(file: UserFile) -> tuple[list[Table], str]:
    with file.place().blamed():
        if file.suffix in _OTHER_FORMATS:
            raise PenpaperError(f"we can't read {file.suffix} files; save the list as .xlsx, .csv or .txt")
        if file.data.startswith(b"\xd0\xcf\x11\xe0"):
            raise PenpaperError("this file has a password, or an old format; save it as .xlsx without one")
        if not file.data.startswith(b"PK\x03\x04"):
            text, encoding, doubt = file.decoded()
            remarks = (f"read as {encoding}",) if encoding else ()
            table = text_table(text, is_typed=file.suffix not in (".csv", ".tsv"))
            return [table._replace(notes=(doubt,) * bool(doubt) + table.notes, remarks=remarks)], ""
        from .spreadsheets import read_sheets

        sheets, opened = read_sheets(file.data)
        tables = [
            Table(rows, notes=sheet.notes, sheet=sheet.name, remarks=sheet.remarks)
            for sheet in sheets
            if (rows := _rows(Row(line, (), cells, bold=bold) for line, cells, bold in sheet.rows))
        ]
        return tables or [Table([])], opened


def text_table(text: str, is_typed: bool = True) -> Table:
    if text.count("\n") > limits.TABLE_LINES or max(map(text.count, ",;|\t")) > limits.TABLE_CELLS:
        raise PenpaperError(
            f"this is past the limit of {limits.TABLE_LINES:,} lines or {limits.TABLE_CELLS:,} cells; split it"
        )
    # Text copied from a chat comes between fences.
    text = re.sub(r"(?m)^ *```[\w-]* *$", "", text)
    if not text.isascii() and not re.search(r"[\t,;|:]", text):
        text = text.translate(_ARABIC_SEPARATORS)
    if _ANKI_HEAD.match(text):
        return _flashcards(text.split("\n"))
    declared = re.match(r'"?sep=(.)"?.*\n', text, re.IGNORECASE)
    text = "\n" + text[declared.end() :] if declared else text
    if is_typed:
        text = "\n".join(prose.unwrapped(prose.without_bold(text.split("\n"))))
    text = _one_entry_a_line(text)
    separator = declared[1] if declared else _separator(text)
    bullets = [_BULLET.subn("", line.strip(" \u00a0")) for line in text.split("\n")]
    lines = [line for line, _ in bullets]
    rows = _rows(
        Row(at, (), tuple(cells), has_bullet=bool(bullets[at - 1][1]))
        for at, cells in _split(lines, separator)
    )
    bare = re.sub(r'"[^"]*"', "q", text[:50_000])
    is_spaced = separator in (",", ";") and bare.count(f"{separator} ") * 4 > bare.count(separator)
    table = Table(rows, separator, is_spaced=is_spaced)
    return _running_lists(_without_sign_off(table)) if is_typed else table


def _without_sign_off(table: Table) -> Table:
    """A sentence that stands apart, below a list with bullets, is no part of it."""
    if len(table.rows) < 3:
        return table
    *rows, last = table.rows
    text = table.rejoined(last.filled)
    is_apart = last.after_gap and not last.has_bullet and rows[-1].has_bullet and not rows[-1].after_gap
    if not is_apart or not prose.is_sentence(text):
        return table
    note = (
        f"{quoted(text)} on line {last.line} is left out; if it is an entry, take out the empty line above it"
    )
    return table._replace(rows=rows, notes=(note,))


def _running_lists(table: Table) -> Table:
    """Lines like `crab, whale, squid and shark.`, where nothing is long enough to be a clue."""
    cells = [cell for row in table.rows for cell in row.cells[len(row.cells) < 2 :]]
    if not table.is_spaced or any(len(cell.split()) > 2 and not prose.has_and(cell) for cell in cells):
        return table
    rows, doubts = [], []
    for row in table.rows:
        if (ended := tuple(prose.without_stop(row.cells))) != row.cells:
            row = row._replace(cells=ended, typed=ended)
        if len(row.filled) > 2 and prose.has_and(row.cells[-1]):
            doubts.append(
                f"{quoted(row.cells[-1])} on line {row.line} is taken as one entry; "
                "if `and` is no part of it, leave only a comma there"
            )
        rows.append(row)
    return table._replace(rows=rows, notes=(*table.notes, *doubts[:5]))


def _split(lines: list[str], separator: str) -> list[tuple[int, list[str]]]:
    if separator in _PAIR_SEPARATORS:
        return [(at, line.split(separator, 1)) for at, line in enumerate(lines, 1)]
    try:
        reader = csv.reader(
            (line + "\n" for line in lines),
            delimiter=separator,
            skipinitialspace=separator != "\t",
            strict=True,
        )
        return [(reader.line_num - sum(cell.count("\n") for cell in row), row) for row in reader]
    except (csv.Error, ValueError, TypeError):
        # Typed quotes that are not CSV's are the user's own text.
        return [(at, [_unquoted(cell) for cell in line.split(separator)]) for at, line in enumerate(lines, 1)]


def _flashcards(lines: list[str]) -> Table:
    """Anki's export, whose first lines say which columns are no part of a card, and whether it has HTML."""
    head = {}
    for at, line in enumerate(lines):
        if not (found := _ANKI_HEAD.match(line)):
            break
        head[found[1]], lines[at] = found[2].strip().lower(), ""
    named = head.get("separator", "")
    separator = _ANKI_SEPARATORS.get(named) or named[:1] or _separator("\n".join(lines))
    extras = {value for key, value in head.items() if key.endswith(" column")}
    rows = []
    for at, cells in _split(lines, separator):
        sides = [column for column in range(len(cells)) if str(column + 1) not in extras][:2]
        shown = (
            _card_text(cell, head.get("html") != "false") * (column in sides)
            for column, cell in enumerate(cells)
        )
        rows.append(Row(at, (), tuple(shown)))
    return Table(_rows(rows), separator, is_cards=True)


def _card_text(field: str, is_html: bool) -> str:
    field = re.sub(r"\[sound:[^][]*\]", "", field)
    if not is_html:
        return field
    field = re.sub(r"(?i)</?(?:br|div|p|li|hr|tr|td)\b[^<>]*>", " ", field)
    return html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", field))


def _one_entry_a_line(text: str) -> str:
    """Undo a numbered list in two columns, and `word: clue, word: clue` on one line."""
    if re.search(r"(?m)^ *1[.)] ", text):
        return re.sub(r"[ \t]{2,20}(?=\d{1,3}[.)] )|\t(?=\d{1,3}[.)] )", "\n", text)
    if "\n" not in text.strip() and text.count(": ") > 1:
        return re.sub(r"[,;] *(?=[^,;:]{1,40}: )", "\n", text)
    return text


def _unquoted(cell: str) -> str:
    cell = cell.strip()
    return cell[1:-1].replace('""', '"') if len(cell) > 1 and cell[0] == cell[-1] == '"' else cell


def _separator(text: str) -> str:
    """The one on most lines. A tie goes to those that prose lacks, then to the one that comes first."""
    lines = [line for line in re.sub(r'"[^"]*"', "q", text[:50_000]).split("\n") if line.strip()]
    lines = [line for line in lines if not line.rstrip().endswith(":") and not line.startswith("# ")] or lines
    lines = [_BULLET.sub("", line.strip(" ")) for line in lines]

    def merit(separator: str) -> tuple[int, bool, float]:
        places = [line.find(separator) for line in lines if separator in line]
        if separator in _PAIR_SEPARATORS and len(places) * 2 <= len(lines):
            return 0, False, 0
        return len(places), separator in _COLUMN_SEPARATORS, -sum(places)

    best = max((",", *_COLUMN_SEPARATORS, *_PAIR_SEPARATORS), key=merit)
    return best if merit(best)[0] else ","


def _rows(untidy: Iterable[Row]) -> list[Row]:
    rows: list[Row] = []
    gap = False
    for row in untidy:
        cells = [tidy(cell) for cell in row.typed]
        refuse_controls("".join(cells), row.line)
        while cells and not cells[-1]:
            cells.pop()
        if cells and all(not cell or _RULE.fullmatch(cell) for cell in cells):
            # A rule marks a title above it, or else parts two lists.
            is_title = bool(rows) and not gap and (len(rows) == 1 or rows[-1].after_gap)
            if is_title:
                rows[-1] = rows[-1]._replace(bold=frozenset(rows[-1].used))
            gap = not is_title
            continue
        if cells:
            rows.append(row._replace(cells=tuple(cells), after_gap=gap and bool(rows)))
        gap = not cells
    return rows
