"""Drop quote: a sentence runs through a grid, and each column's letters wait above it."""

import re
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cache, partial
from typing import ClassVar, Self

from pydantic import model_validator

from penpaper_print.contract.base import FittedKind, Puzzle, Room
from penpaper_print.core.errors import PenpaperError, Problem
from penpaper_print.core.grades import EASY, HARD, MEDIUM
from penpaper_print.core.names import quoted
from penpaper_print.core.rng import Rng
from penpaper_print.drawing import grids
from penpaper_print.drawing.figure import Caption, Figure, Scale
from penpaper_print.drawing.shapes import Label as Label
from penpaper_print.drawing.shapes import Lines, Shape, Stroke, Type
from penpaper_print.families.words.alphabet import letters_of
from penpaper_print.families.words.cases import cell_label, facing, in_case, lettered
from penpaper_print.families.words.cells import cells
from penpaper_print.families.words.sentences import SentenceOptions, our_sentences
from penpaper_print.families.words.stock import english_only
from penpaper_print.families.words.word_grids import squares, written
from penpaper_print.formats.crosswords.model import BLOCK
from penpaper_print.text.messages import Text, say
from penpaper_print.text.wording import english

from .readings import Readings, unknown

ROWS = {EASY: 3, MEDIUM: 4, HARD: 5}
"""The fewest. The more letters a column has, the more ways they can fall."""
STARTER_SHARE = {EASY: 0.15, MEDIUM: 0.05, HARD: 0.0}
MOST_COLUMNS = {EASY: 17, MEDIUM: 15, HARD: 13}
FEWEST_CELLS, FEWEST_OF_OURS = 15, 36
SCALE = Scale(6.5, 8, 10)
_LETTER, _LINE, _EMPTY = 0.68, 0.8, "."


def plain_of(sentence: str, language: str | None = None) -> str:
    """A dash parts words as a space does; other punctuation takes no cell."""
    words = re.split(r"[\s/\u2010-\u2015-]", sentence)
    return " ".join(filter(None, (letters_of(word, language=language) for word in words)))


class DropQuoteOptions(SentenceOptions):
    longest: ClassVar = 160

    @model_validator(mode="after")
    def _long_enough(self) -> Self:
        if not self.own:
            what = "the dictionary by which we check that a drop quote has one reading is"
            english_only(self.word_language, what, "give your own `sentences`")
        for sentence in self.own:
            if len(cells(plain := plain_of(sentence))) < len(plain):
                cause = f"{quoted(sentence)} has letters of several signs, which can't drop; use `cryptogram`"
                raise PenpaperError(Problem(cause, key="from" if self.source else "sentences"))
            if len(plain) < FEWEST_CELLS or len(set(plain)) < 6:
                cause = f"{quoted(sentence)} has too few letters to drop; give {FEWEST_CELLS} or more, of several kinds"
                raise PenpaperError(Problem(cause, key="from" if self.source else "sentences"))
        return self

    def material(self, index: int) -> str:
        """Here the spaces are part of the puzzle."""
        return plain_of(self.own[index % len(self.own)]) if self.own else ""


@cache
def _ours(difficulty: str) -> list[str]:
    """Each grade has its own share, so that a ramp repeats none. The shortest are the easy ones."""
    fitting = (
        one for one in our_sentences() if FEWEST_OF_OURS <= len(plain_of(one)) <= DropQuoteOptions.longest
    )
    ordered, at = sorted(fitting, key=len), [*ROWS].index(difficulty)
    return ordered[at * len(ordered) // len(ROWS) : (at + 1) * len(ordered) // len(ROWS)]


class DropQuote(FittedKind[DropQuoteOptions]):
    summary = "Drop each column's letters into the squares below to spell a sentence."
    options = DropQuoteOptions
    aliases = ("quotefall", "letter drop", "fallen phrase")

    def default_count(self, options: DropQuoteOptions) -> int:
        return len(options.own) or 1

    def stock(self, options: DropQuoteOptions, difficulty: str) -> int:
        return 0 if options.own else len(_ours(difficulty))

    def generate_for(
        self, room: Room, options: DropQuoteOptions, difficulty: str, rng: Rng, index: int
    ) -> Puzzle:
        sentences = options.own or _ours(difficulty)
        if not options.own and index >= len(sentences):
            cause = f"we have {len(sentences)} sentences for {difficulty} drop quotes"
            raise PenpaperError(f"{cause}; ask for no more than that, or give your own `sentences`")
        plain = plain_of(sentence := sentences[index % len(sentences)], options.language)
        fitting = int(room.width / max(SCALE.least, room.least_type / _LETTER))
        rows = max(ROWS[difficulty], -(-len(plain) // max(8, min(MOST_COLUMNS[difficulty], fitting))))
        columns = -(-len(plain) // rows)
        given = _starters(plain, columns, STARTER_SHARE[difficulty], rng)
        warnings = []
        if index >= len(sentences):
            warnings.append(
                "there are more puzzles than sentences, so some come again; give more `sentences`"
            )
        if options.language or 2 * len(unknown(plain)) > len(plain.split()):
            warnings.append(
                f"we know few of the words in {quoted(sentence)}; check that it can be read in only one way"
            )
        data = {"sentence": sentence}
        return Puzzle(*_texts(plain, columns, given), difficulty, data=data, warnings=tuple(warnings))

    def reworded(self, puzzle: Puzzle, options: DropQuoteOptions, index: int) -> Puzzle:
        if options.material(index) != plain_of(puzzle.data["sentence"]):
            return puzzle
        return replace(puzzle, data={"sentence": options.own[index % len(options.own)]})

    def draw(self, puzzle: Puzzle, options: DropQuoteOptions) -> Figure:
        return lettered(_figure(puzzle.text), options.case, options.language)

    def draw_solution(self, puzzle: Puzzle, options: DropQuoteOptions) -> Figure:
        """The sentence as typed; the figure itself is only the rule above it."""
        rule = Lines(((0, 0.1, 14, 0.1),), Stroke.GRID)
        return Figure(14, 0.2, (rule,), Scale(2, 8, 8), (Caption(puzzle.data["sentence"]),))

    def hint(self, puzzle: Puzzle) -> Text:
        return self.hint_for(puzzle, DropQuoteOptions())

    def hint_for(self, puzzle: Puzzle, options: DropQuoteOptions) -> Text:
        word = max(plain_of(puzzle.data["sentence"], options.language).split(), key=len)
        if not word.isupper():  # a script without capitals is spelt as typed, with Hebrew's final letters
            typed = re.findall(r"\w+", puzzle.data["sentence"])
            word = next((one for one in typed if plain_of(one, options.language) == word), word)
        return say("drop-quote.hint", word=in_case(word, options.case, options.language))

    def diagrams(self, options: DropQuoteOptions) -> dict[str, Figure]:
        return self.diagrams_for(options, english)

    def diagrams_for(self, options: DropQuoteOptions, words: Callable[[Text], str]) -> dict[str, Figure]:
        if not (plain := plain_of(words(say("drop-quote.example")))):
            raise PenpaperError(
                Problem("the example has no letters; write a few words", "messages/drop-quote.ftl")
            )
        text, solution = _texts(plain, -(-len(plain) // 2), ())
        figure = partial(_figure, text)
        return {
            "example": lettered(figure(), options.case),
            "solved": lettered(figure(solution), options.case),
        }


def _starters(plain: str, columns: int, share: float, rng: Rng) -> set[int]:
    """Those that it takes to leave one reading, and then more up to the grade's share."""
    readings, given = Readings(plain, columns), list[int]()
    while doubts := readings.in_doubt(given):
        given.append(rng.choice(doubts))
    for cell in given[:-1]:
        if not readings.in_doubt(fewer := [other for other in given if other != cell]):
            given = fewer
    others = rng.shuffled(cell for cell, letter in enumerate(plain) if letter != " " and cell not in given)
    return {*given, *others[: max(0, round(share * (len(given) + len(others))) - len(given))]}


def _texts(plain: str, columns: int, given: Collection[int]) -> tuple[str, str]:
    """The puzzle is the letters above each column, a space, and the grid."""
    cells = plain.replace(" ", BLOCK) + BLOCK * (-len(plain) % columns)
    blank = "".join(one if one == BLOCK or cell in given else _EMPTY for cell, one in enumerate(cells))
    pools = (
        "".join(sorted(cells[cell] for cell in range(column, len(cells), columns) if blank[cell] == _EMPTY))
        for column in range(columns)
    )

    def rows(text: str) -> str:
        return "/".join(text[start : start + columns] for start in range(0, len(text), columns))

    return f"{','.join(pools)} {rows(blank)}", rows(cells)


def _figure(text: str, solution: str = "") -> Figure:
    above, below = text.split(" ")
    pools, rows = above.split(","), below.split("/")
    top = max(map(len, pools)) * _LINE + 0.3
    tinted = [cell for cell, one in enumerate("".join(rows)) if one not in (BLOCK, _EMPTY)]
    letters = written(solution.split("/"), Type.ANSWER) if solution else written(rows, Type.CLUE)
    shapes: list[Shape] = [
        Lines(tuple((x, 0, x, top) for x in range(1, len(pools))), Stroke.GRID),
        grids.rect(0, 0, len(pools), top, Stroke.THIN),
        *grids.moved([*squares(rows, tinted), *letters], 0, top),
    ]
    for x, pool in enumerate(pools):
        shapes += [
            cell_label(x + 0.5, top - 0.15 - (len(pool) - at - 0.5) * _LINE, letter, _LETTER, Type.PLAIN)
            for at, letter in enumerate(pool)
        ]
    return facing(Figure(len(pools), top + len(rows), tuple(shapes), SCALE), text)


KIND = DropQuote()
