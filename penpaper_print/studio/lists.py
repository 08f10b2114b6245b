"""A pasted or uploaded list as it was read, for the table under its field."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from penpaper_print.contract.base import Kind
from penpaper_print.core import limits
from penpaper_print.core.errors import PenpaperError
from penpaper_print.core.names import quoted
from penpaper_print.families.words.lists import Typed
from penpaper_print.families.words.options import Columns, WordOptions
from penpaper_print.families.words.themed import read_lists, read_words
from penpaper_print.formats.files import Folder, is_file_name
from penpaper_print.spec.roster import Roster
from penpaper_print.spec.settings import reading_in

_ONE_FILE = ("roster", "words", "lists", "sentences", "grid", "categories")
_MOST_ROWS = 200
_SWAPS = ("", "clue, word", "word, clue", "skip, clue, word", "skip, word, clue")
_LIST_FILES = (".txt", ".md", ".csv", ".tsv", ".xlsx", ".xlsm")


def _table(noun: str, heads: Sequence[str], rows: Sequence[Sequence[str]]) -> dict[str, Any]:
    """Without the columns that have nothing."""
    used = [at for at in range(len(heads)) if any(row[at] for row in rows)]
    shown = [[row[at] for at in used] for row in rows[:_MOST_ROWS]]
    return {"noun": noun, "count": len(rows), "heads": [heads[at] for at in used], "rows": shown}


def _pupils(value: Any, folder: Folder) -> list[tuple[str, str]]:
    names = Roster().parse(value, folder)
    return list(zip(names, getattr(names, "groups", ()) or [""] * len(names)))


def of_book(values: dict[str, Any], folder: Folder) -> tuple[dict[str, Any], list[str]]:
    """And the class's ability groups."""
    with suppress(PenpaperError):  # the build will say what is wrong
        if values.get("roster"):
            pupils = _pupils(values["roster"], folder)
            groups = [*dict.fromkeys(group for _, group in pupils if group)][: limits.ABILITY_GROUPS]
            return {"roster": _table("pupil", ("Name", "Group"), pupils)}, groups
    return {}, []


def of_section(kind: Kind[Any], values: dict[str, Any], folder: Folder) -> dict[str, Any]:
    if not issubclass(kind.options, WordOptions):
        return {}
    folder, found = reading_in(folder, values), {}
    switches: dict[str, Any] = {
        key: str(values.get(key)).lower() in ("true", "yes", "on") for key in ("clues", "pictures")
    }
    switches["text"] = values.get("text")
    wants_clues = kind.options.model_construct(**switches).wants_clues()
    with suppress(PenpaperError):
        if values.get("lists"):
            themes, _ = read_lists(values["lists"], folder, values.get("lists_by"), wants_clues)
            rows = [(one.title, ", ".join(entry.text for entry in one.entries)) for one in themes]
            found["lists"] = _table("list", ("Title", "Words"), rows)
    for key in ("words", "from"):
        with suppress(PenpaperError):
            if (value := values.get(key)) and (key == "words" or str(value).lower().endswith(_LIST_FILES)):
                found[key] = _words(key, value, values.get("columns"), folder, wants_clues)
    return found


def _words(key: str, value: Any, columns: Any, folder: Folder, wants_clues: bool) -> dict[str, Any]:
    is_file = isinstance(value, str) and is_file_name(value)
    source = folder.read(value) if is_file else value

    def read(columns: Any) -> list[Typed]:
        return read_words(source, wants_clues, Columns().parse(columns, folder) if columns else ()).entries

    entries = read(columns)
    table = _table(
        "word", ("Word", "Clue", "Picture"), [(one.text, one.clue, one.picture) for one in entries]
    )
    swapped = [(one.clue, one.text) for one in entries]
    if not entries or not all(word for word, _ in swapped):
        return table
    for other in _SWAPS:
        with suppress(PenpaperError):
            if [one[:2] for one in read(other)] == swapped:
                return table | {"swap": {"key": "columns", "value": other}}
    lines = "\n".join(f"{word}: {clue}" for word, clue in swapped)
    return table if is_file or columns else table | {"swap": {"key": key, "value": lines}}


def with_file_written_out(key: str, value: Any, folder: Folder) -> Any:
    """Lines typed above or under a file's name add to that list, which is then written out in its place."""
    lines = [line for line in value.split("\n") if line.strip()] if isinstance(value, str) else []
    names = [line for line in lines if is_file_name(line)] if key in _ONE_FILE and lines[1:] else []
    if names and key not in ("roster", "words") and folder.locate(names[0]).is_file():
        raise PenpaperError(
            f"this is the file {quoted(names[0])}; add to that and upload it again, or clear its name to type here"
        )
    with suppress(PenpaperError):
        if names and folder.locate(names[0]).is_file():
            head = []
            if key == "words":
                entries = read_words(folder.read(names[0]), False).entries
                rows = [": ".join(filter(None, (one.text, one.picture or one.clue))) for one in entries]
            else:
                pupils = _pupils(names[0], folder)
                head = ["Name, Group"] * any(group for _, group in pupils)
                rows = [
                    ", ".join(filter(None, (f'"{name}"' if head and "," in name else name, group)))
                    for name, group in pupils
                ]
            return "\n".join(
                (*head, *(one for line in lines for one in (rows if line == names[0] else [line])))
            )
    return value
