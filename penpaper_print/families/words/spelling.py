"""What the spelling and vocabulary sheets share. They print a word as it was typed, not as a grid holds it."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Literal, Self, TypeVar

from pydantic import Field, model_validator

from penpaper_print.contract.base import Puzzle, PuzzleKind
from penpaper_print.core.errors import PenpaperError, Problem
from penpaper_print.core.rng import Rng
from penpaper_print.drawing import grids
from penpaper_print.drawing.figure import Figure, Scale
from penpaper_print.drawing.shapes import Label, Shape, Stroke, Tone, Type

from .cases import Case, facing
from .collation import in_order
from .conventions import conventions_of
from .options import Word, WordOptions

_LETTER = r"[\w\u0300-\u036f\u0591-\u05bd\u064b-\u065f\u0900-\u0963\u0e31-\u0e4e]"
"""Python's letters lack the marks that are written on them."""
_ELIDING = ("fr", "it", "ca")
_KEY_ROWS = 12
_BANK_TYPE, _BANK_LEADING = 0.5, 0.8


class SpellingOptions(WordOptions):
    most_words: ClassVar[int] = 30
    """On one sheet."""
    fewest_words: ClassVar[int] = 1

    accents: Literal["keep", "drop"] = Field("keep", description="Whether é is printed as é or as e.")
    case: Case | None = Field(None, description="Capitals or small letters; left out, as typed.")

    def spelt(self, text: str) -> str:
        return text if any(map(str.isalnum, text)) else ""

    def shown(self, text: str) -> str:
        return self.cased(unaccented(text, self.language) if self.is_plain else text)

    def check(self, words: list[Word]) -> None:
        if self.picked(words) > self.most_words:
            raise self.refusal(
                f"this sheet takes up to {self.most_words} words, and the list has {len(words)}; "
                f"split it, or set `pick: {self.most_words}` or fewer"
            )

    @model_validator(mode="after")
    def _has_enough(self) -> Self:
        remedy = f"this sheet needs {self.fewest_words} words or more"
        if self.pick and self.pick < self.fewest_words:
            raise PenpaperError(Problem(f"{remedy}; raise `pick`", key="pick"))
        if 0 < len(self.own) < self.fewest_words:
            raise self.refusal(f"{remedy}; put commas between words, or each on its own line")
        return self

    def in_typed_order(self, words: Iterable[Word]) -> list[Word]:
        """A teacher's order often groups the words by their pattern."""
        return sorted(words, key=self.own.index) if self.own else list(words)


Chosen = TypeVar("Chosen", bound=SpellingOptions)


class SpellingKind(PuzzleKind[Chosen]):
    """Its puzzles keep `words` and `clues` in their data."""

    def reworded(self, puzzle: Puzzle, options: Chosen, index: int) -> Puzzle:
        words = options.as_now_typed(zip(puzzle.data["words"], puzzle.data["clues"]))
        return replace(puzzle, data={**puzzle.data, **data_of(words)})


class PracticeKind(PuzzleKind[Chosen]):
    """Words to copy, in the teacher's order. There is nothing to solve."""

    difficulties = ()
    may_repeat = True
    usual_words: ClassVar[int]
    longest_of_ours: ClassVar[int] = 40

    def generate(self, options: Chosen, difficulty: str, rng: Rng, index: int) -> Puzzle:
        return _listed(
            options.in_typed_order(options.chosen(rng, index, self.usual_words, self.longest_of_ours))
        )

    def reworded(self, puzzle: Puzzle, options: Chosen, index: int) -> Puzzle:
        locked = set(puzzle.data["words"])
        return _listed([word for word in options.own if word.text in locked]) if options.own else puzzle

    def draw_solution(self, puzzle: Puzzle, options: Chosen) -> None:
        return None


def _listed(words: Sequence[Word]) -> Puzzle:
    texts = [word.text for word in words]
    return Puzzle("\n".join(texts), "", data={"words": texts})


def data_of(words: Sequence[Word]) -> dict[str, Any]:
    return {"words": [word.text for word in words], "clues": [word.clue for word in words]}


def unaccented(text: str, language: str | None = None) -> str:
    """Latin and Greek letters lose their marks, but for those that are letters of their own, as й and Spanish ñ are."""
    own = conventions_of(language)
    for typed, written in own.plain:
        text = text.replace(typed, written if text.isupper() else written.title()).replace(
            typed.lower(), written.lower()
        )
    return "".join(
        unicodedata.normalize("NFD", letter)[0]
        if unicodedata.name(letter, "").startswith(("LATIN", "GREEK")) and letter.upper() not in own.order
        else letter
        for letter in text
    )


def ems(text: str) -> float:
    """About how wide a text is in our widest typeface. A kind never knows the book's, so labels also get `fit`."""

    def width(letter: str) -> float:
        if unicodedata.category(letter) in ("Mn", "Cf"):
            return 0.0
        if letter in " ijlI.,:;!'’":
            return 0.28
        if letter in "frt()-":
            return 0.4
        if letter in "mwMWжшщюЖШЩЮ" or unicodedata.east_asian_width(letter) in "WF":
            return 1.0
        return 0.7 if letter.isupper() else 0.62

    return sum(map(width, text))


def wrapped(parts: Iterable[str], width: float) -> list[str]:
    """Lines of at most so many ems, but for a part that is longer by itself."""
    lines: list[str] = []
    for part in parts:
        if lines and ems(f"{lines[-1]} {part}") <= width:
            lines[-1] += f" {part}"
        else:
            lines.append(part)
    return lines


def finder(texts: Iterable[str], language: str | None = None) -> re.Pattern[str]:
    """Finds these as whole words, in any case and with either apostrophe: `can` is not in `can't`.

    Where articles are elided, `école` is in `l'école`.
    """
    forms = (re.sub("['’]", "['’]", re.escape(text)) for text in sorted(texts, key=len, reverse=True))
    joins = "-" if language in _ELIDING else "['’-]"
    return re.compile(
        rf"(?<!{_LETTER})(?<!\w{joins})(?:{'|'.join(forms)})(?!{_LETTER}|['’-]\w)", re.IGNORECASE
    )


def word_bank(texts: Iterable[str], width: float, language: str | None) -> tuple[list[Shape], float]:
    """A panel for the top of a figure, in the type of the words below it, and the height that it takes."""
    ordered = in_order(texts, language)
    lines = wrapped((f"\u00a0{text}\u00a0\u00a0" for text in ordered), width / _BANK_TYPE - 0.6)
    height = len(lines) * _BANK_LEADING + 0.4
    labels = (
        Label(width / 2, 0.16 + (at + 0.5) * _BANK_LEADING, line, _BANK_TYPE, fit=width - 0.3)
        for at, line in enumerate(lines)
    )
    return [grids.rect(0, 0, width, height, Stroke.THIN, Tone.LIGHT), *labels], height + 0.4


def answer_list(answers: Sequence[str]) -> Figure:
    """Numbered, for the key."""
    columns = -(-len(answers) // _KEY_ROWS)
    rows, width = -(-len(answers) // columns), max(7.0, 1.9 + max(map(ems, answers)) * 0.74)
    figure = replace(_answers(answers, rows, width), narrower=lambda: _answers(answers, len(answers), width))
    return facing(figure, "".join(answers))


def _answers(answers: Sequence[str], rows: int, width: float) -> Figure:
    shapes: list[Shape] = []
    for at, text in enumerate(answers):
        x, y = at // rows * width, at % rows + 0.5
        shapes += [
            Label(x + 1.1, y, f"{at + 1}.", 0.7, Type.QUIET, "right"),
            Label(x + 1.4, y, text, 0.7, Type.ANSWER, "left", width - 1.5),
        ]
    return Figure(width * -(-len(answers) // rows), rows, tuple(shapes), Scale(7, 7, 12))
