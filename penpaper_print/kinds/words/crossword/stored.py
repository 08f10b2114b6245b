"""A crossword as a `Puzzle` holds it. What only a setter's has is left out where there is none."""

from collections.abc import Callable, Sequence
from typing import Any

from penpaper_print.contract.base import Puzzle
from penpaper_print.families.words.alphabet import letters_and_signs, letters_of
from penpaper_print.families.words.options import Word, lengths
from penpaper_print.formats.crosswords.emphasis import plain, unmarked
from penpaper_print.formats.crosswords.model import (
    ABOUT,
    BLOCK,
    Clue,
    Grid,
    Light,
    Rows,
    SetCrossword,
    lights,
    rows_of,
    rows_text,
)

_MARKS = ("bars", "omitted", "circles", "shaded", "given")


def of_words(
    rows: Rows, words: Sequence[Word], spelt: Callable[[str], str], difficulty: str, **more: Any
) -> Puzzle:
    return _puzzle(Grid(rows), difficulty, {"clues": entries_of(rows, words, spelt)}, **more)


def entries_of(rows: Rows, words: Sequence[Word], spelt: Callable[[str], str]) -> list[dict[str, Any]]:
    """An answer's lengths are kept where its language counts otherwise than English: Bär has four cells."""
    entries = []
    for light, word in zip(lights(rows), words):
        own = lengths(word.text, spelt).strip("()")
        differs = word.letters == light.answer and own != _enumeration(word.text, light.answer)
        entries.append(_entry(light, word.text, word.clue) | ({"enumeration": own} if differs else {}))
    return entries


def of_setter(crossword: SetCrossword, difficulty: str) -> Puzzle:
    grid, entries = crossword.grid, []
    for light, clue in zip(lights(grid.rows, grid.bars), crossword.clues):
        more = {"label": clue.label, "continued": list(clue.continued)}
        more |= {"html": clue.text if clue.text != unmarked(plain(clue.text)) else ""}
        entries.append(
            _entry(light, light.answer, plain(clue.text))
            | {"enumeration": clue.enumeration}
            | {key: value for key, value in more.items() if value}
            | ({} if clue.follows is None else {"follows": clue.follows})
        )
    data: dict[str, Any] = {name: sorted(map(list, getattr(grid, name))) for name in _MARKS}
    data |= {key: plain(text) for key, text in crossword.about.items()}
    data |= {"headings": crossword.headings}
    data |= {"html": {key: text for key, text in crossword.about.items() if text != unmarked(plain(text))}}
    data = {"clues": entries} | {key: value for key, value in data.items() if value}
    data |= {} if grid.labels is None else {"labels": [[*spot, text] for spot, text in grid.labels.items()]}
    return _puzzle(grid, difficulty, data)


def _entry(light: Light, answer: str, clue: str) -> dict[str, Any]:
    return {
        "number": light.number,
        "direction": "down" if light.down else "across",
        "answer": answer,
        "clue": clue,
    }


def _puzzle(grid: Grid, difficulty: str, data: dict[str, Any], **more: Any) -> Puzzle:
    blank = [[BLOCK if cell == BLOCK else "." for cell in row] for row in grid.rows]
    return Puzzle(rows_text(blank), rows_text(grid.rows), difficulty, data=data, **more)


def grid_of(puzzle: Puzzle) -> Grid:
    data = puzzle.data
    labels = {(x, y): text for x, y, text in data["labels"]} if "labels" in data else None
    marks: dict[str, Any] = {name: set(map(tuple, data.get(name, ()))) for name in _MARKS}
    return Grid(rows_of(puzzle.solution), **marks, labels=labels)


def crossword_of(puzzle: Puzzle) -> SetCrossword:
    grid, data = grid_of(puzzle), puzzle.data
    clues = [
        Clue(
            entry.get("html") or unmarked(entry["clue"]),
            entry["enumeration"] if "enumeration" in entry else _enumeration(entry["answer"], light.answer),
            entry.get("label", ""),
            tuple(entry.get("continued", ())),
            entry.get("follows"),
        )
        for entry, light in zip(data["clues"], lights(grid.rows, grid.bars), strict=True)
    ]
    about = {key: data.get("html", {}).get(key) or unmarked(data[key]) for key in ABOUT if key in data}
    return SetCrossword(grid, clues, about, dict(data.get("headings", {})))


def _enumeration(text: str, cells: str) -> str:
    """A locked grid may be from before the signs of numbers had cells."""
    return lengths(text, letters_of if cells.isalnum() else letters_and_signs).strip("()")
