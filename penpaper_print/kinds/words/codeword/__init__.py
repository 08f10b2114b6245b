"""Codeword: a lattice of words in which each letter of the alphabet is a number."""

from collections.abc import Mapping, Sequence
from functools import partial
from string import ascii_uppercase as ALPHABET
from typing import Annotated, NamedTuple, Self

from pydantic import Field, model_validator

from penpaper_print.contract.base import FittedKind, Puzzle, Room, Wear
from penpaper_print.contract.options import Square
from penpaper_print.core.errors import PenpaperError
from penpaper_print.core.grades import EASY, HARD, MEDIUM
from penpaper_print.core.names import quoted
from penpaper_print.core.rng import Rng
from penpaper_print.drawing import grids
from penpaper_print.drawing.figure import Figure, Scale
from penpaper_print.drawing.shapes import Label, Lines, Shape, Stroke, Tone, Type
from penpaper_print.families.words.alphabet import letters_of
from penpaper_print.families.words.cases import in_case, lettered
from penpaper_print.families.words.lattices.patterns import SIZES, patterns
from penpaper_print.families.words.options import Word, WordOptions
from penpaper_print.families.words.stock import english_only
from penpaper_print.families.words.vocabulary import solvers_index
from penpaper_print.families.words.word_grids import (
    MOST_USES,
    RAREST_FIRST,
    lattices,
    rare_share,
    squares,
    written,
)
from penpaper_print.formats.crosswords.model import BLOCK, lights
from penpaper_print.text.messages import Text, say

from .cracking import other_key


class Grade(NamedTuple):
    starters: int
    among: slice  # of the grid's letters, commonest first
    rare: tuple[float, float, float]  # the share of words that are not common: least, aim and most


GRADES = {
    EASY: Grade(4, slice(0, 8), (0.0, 0.0, 0.15)),
    MEDIUM: Grade(3, slice(1, 13), (0.2, 0.28, 0.4)),
    HARD: Grade(2, slice(5, 17), (0.45, 0.55, 0.75)),
}
FRESH_PUZZLES = {EASY: 100, MEDIUM: 200, HARD: 200}
"""Past these, the words with Q, J, X and Z are used up. A small grid has fewer to choose from."""
_FRESH_IF_SMALL = {9: 25, 10: 50}
SCALE = Scale(7, 9, 14)
_TRIES, _PICKS = 6000, 60
_SLACK = {9: 0.3, 10: 0.2, 11: 0.1}
_EXAMPLE = ("TREE", "E##A", "N##S", "TEST")


class CodewordOptions(WordOptions):
    size: Annotated[int, Square(SIZES)] = Field(13, description="The side of the grid.")
    pick: int | None = Field(
        None,
        ge=1,
        le=6,
        description="How many of your words, or a topic's, go in each grid; left out, 2 or 3.",
    )

    @model_validator(mode="after")
    def _is_english(self) -> Self:
        english_only(self.word_language, "the word bank of this puzzle is")
        return self

    def spelt(self, text: str) -> str:
        return letters_of(text, plain=True)

    def usable(self, words: Sequence[Word]) -> list[str]:
        lengths = {len(light) for pattern in patterns(self.size) for light in pattern.lights}
        spelt = (word.letters for word in words)
        return sorted({word for word in spelt if len(word) in lengths and set(word) <= set(ALPHABET)})

    def check(self, words: list[Word]) -> None:
        if odd := next((word for word in words if not set(word.letters) <= set(ALPHABET)), None):
            raise self.refusal(f"a codeword has only A to Z, so take out {quoted(odd.text)}", odd.text)
        if not self.usable(words):
            raise self.refusal(f"no word fits a grid of {self.size}; give some of 3 to {self.size} letters")


class Codeword(FittedKind[CodewordOptions]):
    summary = "A crossword with no clues, in which each number stands for a letter."
    options = CodewordOptions
    aliases = ("codebreaker", "code cracker", "cipher crossword")

    def generate_for(
        self, room: Room, options: CodewordOptions, difficulty: str, rng: Rng, index: int
    ) -> Puzzle:
        grade = GRADES[difficulty]
        # Among a small grid's few words, those with Q, J, X and Z weigh more, and few of them are common.
        least, aim, most = (share + _SLACK.get(options.size, 0) for share in grade.rare)
        offered = options.usable(options.own or (options.our_words(options.topic) if options.topic else []))
        count = min(len(offered), options.pick or options.size // 4)
        for _ in range(_PICKS):
            theme = rng.sample(offered, count)
            for rows, words in lattices(
                options.size, aim, room.used, rng, _TRIES // _PICKS, RAREST_FIRST, theme
            ):
                share = rare_share([word for word in words if word not in theme])
                if least <= share <= most and (given := _starters(words, "".join(rows), grade, rng)):
                    data = {"given": given} | ({"theme": sorted(theme)} if theme else {})
                    text = _coded(rows, rng.shuffled(ALPHABET))
                    return Puzzle(text, "/".join(rows), difficulty, round(share, 2), data)
        if offered:
            remedies = [f"set `pick: {count - 1}`"] * (count > 1) + ["raise `size`"] * (
                options.size < SIZES[-1]
            )
            remedy = ", ".join([*remedies, "or give shorter words"]).removeprefix("or ")
            raise PenpaperError(
                f"we found no grid of {options.size} with all 26 letters and {count} of these words; {remedy}"
            )
        raise PenpaperError(
            "our word list has no more fresh words for this codeword; ask for fewer in this book"
        )

    def wear(self, options: CodewordOptions, difficulty: str) -> Wear:
        return Wear(MOST_USES, _FRESH_IF_SMALL.get(options.size, FRESH_PUZZLES[difficulty]))

    def answers(self, puzzle: Puzzle, options: CodewordOptions) -> list[str]:
        words = (light.answer for light in lights(puzzle.solution.split("/")))
        return [word for word in words if word not in puzzle.data.get("theme", ())]

    def draw(self, puzzle: Puzzle, options: CodewordOptions) -> Figure:
        return lettered(
            _figure(puzzle.solution.split("/"), _codes(puzzle), puzzle.data["given"]), options.case
        )

    def draw_solution(self, puzzle: Puzzle, options: CodewordOptions) -> Figure:
        rows = puzzle.solution.split("/")
        size, shapes = len(rows), [*squares(rows), *written(rows, Type.ANSWER)]
        across, top = _key_columns(size), size + 0.4
        wide = size / across
        for letter, code in _codes(puzzle).items():
            row, column = divmod(code - 1, across)
            x, y = column * wide, top + row * 1.9
            shapes += [
                grids.rect(x, y, wide, 1.7, Stroke.GRID),
                Label(x + wide / 2, y + 0.45, str(code), 0.62, Type.PLAIN),
                Label(x + wide / 2, y + 1.22, letter, 0.68, Type.ANSWER),
            ]
        height = top + -(-len(ALPHABET) // across) * 1.9 - 0.2
        return lettered(Figure(size, height, tuple(shapes), SCALE), options.case)

    def hint(self, puzzle: Puzzle) -> Text:
        return self.hint_for(puzzle, CodewordOptions())

    def hint_for(self, puzzle: Puzzle, options: CodewordOptions) -> Text:
        letter = max((one for one in ALPHABET if one not in puzzle.data["given"]), key=puzzle.solution.count)
        return say(
            "codeword.hint", code=_codes(puzzle)[letter], letter=in_case(letter, options.case or "upper")
        )

    def diagrams(self, options: CodewordOptions) -> dict[str, Figure]:
        codes = {letter: code for code, letter in enumerate("NTAERS", 1)}
        return {
            name: Figure(4, 4, tuple(_grid(_EXAMPLE, codes, "ET", 0.56, solved)), SCALE)
            for name, solved in (("example", False), ("solved", True))
        }


def _starters(words: Sequence[str], cells: str, grade: Grade, rng: Rng) -> str:
    """Just as many as the grade gives; none if those leave a second solution."""
    index, commonest = solvers_index(words), sorted(ALPHABET, key=cells.count, reverse=True)
    usual, needed = rng.sample(commonest[grade.among], grade.starters), list[str]()
    # Only one starter may be spent on a doubt, since such letters are rare and little help.
    for _ in range(2):
        given = "".join(sorted([*needed, *usual][: grade.starters]))
        if not (other := other_key(words, given, index)):
            return given
        needed = [next(letter for letter in commonest if other[letter] != letter)]
    return ""


def _coded(rows: Sequence[str], order: Sequence[str]) -> str:
    return "/".join(
        " ".join(one if one == BLOCK else str(order.index(one) + 1) for one in row) for row in rows
    )


def _codes(puzzle: Puzzle) -> dict[str, int]:
    pairs = zip(puzzle.solution.replace("/", ""), puzzle.text.replace("/", " ").split())
    return {letter: int(code) for letter, code in pairs if letter != BLOCK}


def _key_columns(size: int) -> int:
    return 13 if size >= 13 else 9


def _cell(x: float, y: float, code: int, letter: str, number_size: float, look: Type) -> list[Shape]:
    number = Label(x + 0.07, y + 0.07 + number_size * 0.36, str(code), number_size, Type.PLAIN, "left")
    shift, size = ((0.7, 0.73), number_size) if number_size > 0.4 else ((0.57, 0.63), 0.62)
    return [number, *[Label(x + shift[0], y + shift[1], letter, size, look)] * bool(letter)]


def _grid(
    rows: Sequence[str], codes: Mapping[str, int], given: str, number_size: float, solved: bool = False
) -> list[Shape]:
    shapes = squares(rows, [cell for cell, letter in enumerate("".join(rows)) if letter in given])
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != BLOCK:
                look, shown = Type.CLUE if letter in given else Type.ANSWER, solved or letter in given
                shapes += _cell(x, y, codes[letter], letter * shown, number_size, look)
    return shapes


def _figure(rows: Sequence[str], codes: Mapping[str, int], given: str, number_size: float = 0.36) -> Figure:
    """The grid, the alphabet to cross off, and the key. In large print, larger numbers make a smaller grid."""
    size, shapes = len(rows), _grid(rows, codes, given, number_size)
    letters_across, letter_size = 26 if size >= 13 and number_size < 0.4 else 13, max(0.44, number_size)
    for at, letter in enumerate(ALPHABET):
        row, column = divmod(at, letters_across)
        x, y = (column + 0.5) * size / letters_across, size + 0.6 + row * 0.7
        shapes.append(Label(x, y, letter, letter_size, Type.PLAIN))
        if letter in given:
            shapes.append(Lines(((x - 0.22, y + 0.22, x + 0.22, y - 0.22),), Stroke.THIN))
    across, top = _key_columns(size), size + 0.45 + 0.7 * len(ALPHABET) / letters_across
    wide = size / across
    for letter, code in codes.items():
        row, column = divmod(code - 1, across)
        shapes += [
            grids.rect(
                column * wide, top + row, wide, 1, Stroke.THIN, Tone.LIGHT if letter in given else None
            ),
            *_cell(column * wide, top + row, code, letter * (letter in given), number_size, Type.CLUE),
        ]
    narrower = partial(_figure, rows, codes, given, 0.56) if number_size < 0.4 else None
    return Figure(size, top + -(-len(ALPHABET) // across), tuple(shapes), SCALE, narrower=narrower)


KIND = Codeword()
