"""Categories: a row for each category, and a column for each round's letter."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from penpaper_print.contract.base import GameKind
from penpaper_print.contract.options import Options, Parsed
from penpaper_print.core.errors import PenpaperError
from penpaper_print.core.names import quoted
from penpaper_print.drawing import grids
from penpaper_print.drawing.figure import Blanks, Figure, Scale
from penpaper_print.drawing.shapes import Label, Lines, Shape, Stroke, Tone, Type
from penpaper_print.families.games.sheets import NAME, SCORE
from penpaper_print.formats.files import Folder
from penpaper_print.formats.tables import tidy
from penpaper_print.text.messages import Text, say

_OURS = (
    say("categories.animal"),
    say("categories.food"),
    say("categories.place"),
    say("categories.first-name"),
    say("categories.job"),
    say("categories.plant"),
    say("categories.clothes"),
    say("categories.at-home"),
    say("categories.sport"),
    say("categories.body"),
)
_MOST, _LONGEST = 15, 24
_ANSWER, _POINTS, _ROW, _EM = 3.7, 0.8, 1.3, 0.6


class Headings(Parsed):
    """The user's own categories; empty ones are to be written in."""

    def parse(self, value: Any, folder: Folder) -> tuple[str, ...]:
        entries = value if isinstance(value, list | tuple) else re.split("[,;\n]", str(value))
        if isinstance(value, dict) or not all(isinstance(entry, str | None) for entry in entries):
            raise PenpaperError("this takes a number or a list; write 8, or a list like [River, Bird, Tool]")
        names = tuple(name for entry in entries if (name := tidy(entry or "")))
        is_number = len(names) == 1 and re.fullmatch("[0-9]{1,6}", names[0])
        count = int(names[0]) if is_number else len(names)
        if names and not 2 <= count <= _MOST:
            raise PenpaperError(
                f"the table takes 2 to {_MOST} categories, not {count}; give a number, or names with commas between"
            )
        if long := next((name for name in names if len(name) > _LONGEST), None):
            raise PenpaperError(f"{quoted(long)} is longer than {_LONGEST} letters; shorten it")
        return ("",) * count if is_number else names

    def dump(self, value: tuple[str, ...]) -> int | list[str]:
        return len(value) if value and not any(value) else list(value)

    def schema(self) -> dict[str, Any]:
        return {"type": ["integer", "array", "string"], "x-range": f"2 to {_MOST}, or their names"}


class CategoriesOptions(Options):
    categories: Annotated[tuple[str, ...], Headings()] = Field(
        (), description="Your own categories, or a number of empty rows; left out, ten of ours."
    )
    rounds: int = Field(3, ge=1, le=5, description="Columns, each for one letter.")


class CategoriesSheet(GameKind[CategoriesOptions]):
    summary = "Name a thing in each category that starts with the letter, and that nobody else thinks of."
    options = CategoriesOptions
    is_table = True

    def board(self, options: CategoriesOptions) -> Figure:
        longest = max(map(len, options.categories), default=0)
        table = _table(options.categories or _OURS, options.rounds, max(3.8, 0.55 * _EM * longest + 0.4))
        return replace(table, notes=(Blanks(((NAME, say("sheets.total")),)),), turns=options.rounds > 3)

    def diagrams(self, options: CategoriesOptions) -> dict[str, Figure]:
        column = (
            (say("categories.example-letter"), ""),
            (say("categories.example-animal"), "1"),
            (say("categories.example-food"), "0"),
            ("", "1"),
        )
        table = _table(_OURS[:2], 1, 3, column)
        return {"round": replace(table, scale=Scale(4, 5.5, 10))}


def _table(
    names: Sequence[Text], rounds: int, left: float, answers: Sequence[tuple[Text, str]] = ()
) -> Figure:
    rows, step = len(names) + 2, _ANSWER + _POINTS
    width, height = left + rounds * step, rows * _ROW
    starts = [left + at * step for at in range(rounds)]
    shapes: list[Shape] = [
        *(grids.rect(0, y, width, _ROW, fill=Tone.LIGHT) for y in (0, height - _ROW)),
        Lines(tuple((0, row * _ROW, width, row * _ROW) for row in range(1, rows))),
        Lines(tuple((x + _ANSWER, _ROW, x + _ANSWER, height) for x in starts)),
        Lines(
            (*((x, 0, x, height) for x in starts), *((0, y, width, y) for y in (_ROW, height - _ROW))),
            Stroke.THIN,
        ),
        grids.rect(0, 0, width, height, Stroke.BORDER),
    ]
    for row, name in enumerate((say("categories.letter"), *names, SCORE)):
        role = Type.PLAIN if 0 < row < rows - 1 else Type.STRONG
        shapes += [Label(0.2, (row + 0.5) * _ROW, name, _EM, role, "left", left - 0.4)] if name else []
    for row, (answer, points) in enumerate(answers):
        places = (left + _ANSWER / 2, answer), (width - _POINTS / 2, points)
        shapes += [
            Label(x, (row + 0.5) * _ROW, text, _EM, Type.ANSWER, fit=_ANSWER) for x, text in places if text
        ]
    return Figure(width, height, tuple(shapes), Scale(5.5, 8, 14))


KIND = CategoriesSheet()
