"""Fill-in: a list of words or numbers, and a grid that they fit in one way."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Annotated, Self

from pydantic import Field, model_validator

from penpaper_print.contract.base import FittedKind, Puzzle, Room, Wear
from penpaper_print.contract.options import Square
from penpaper_print.core.errors import PenpaperError, Problem
from penpaper_print.core.grades import EASY, HARD, MEDIUM
from penpaper_print.core.names import listed, quoted
from penpaper_print.core.rng import Rng
from penpaper_print.drawing.figure import Figure, Listing, Scale
from penpaper_print.drawing.shapes import Type
from penpaper_print.families.words.cases import in_case as in_case
from penpaper_print.families.words.cases import lettered as lettered
from penpaper_print.families.words.cells import printed
from penpaper_print.families.words.collation import sort_key
from penpaper_print.families.words.criss_cross import criss_cross, within
from penpaper_print.families.words.examples import blaming_catalog
from penpaper_print.families.words.lattices.patterns import SIZES
from penpaper_print.families.words.options import Word, WordOptions
from penpaper_print.families.words.stock import english_only
from penpaper_print.families.words.word_grids import MOST_USES, lattices, squares, written
from penpaper_print.formats.crosswords.model import BLOCK, LARGEST, lights
from penpaper_print.text.messages import Text, say
from penpaper_print.text.wording import english

from .fitting import Fitting
from .numbers import number_grid

USUAL_SIZE, USUAL_WORDS, FEWEST_WORDS, MOST_WORDS, FRESH_PUZZLES = 13, 18, 4, 80, 300
STARTERS = {EASY: 2, MEDIUM: 1, HARD: 0}
"""The fewest. An easy puzzle has a tenth of its entries, if that is more."""
SCALE = Scale(6, 8, 12)
_TRIES, _PICKS = 2000, 8


class FillInOptions(WordOptions):
    numbers: bool = Field(False, description="Numbers in place of words.")
    size: Annotated[int, Square(SIZES)] | None = Field(
        None, description="The side of the grid; left out, 13, or what your words need."
    )

    @property
    def is_listed(self) -> bool:
        """Whether the grid is built round a list, rather than filled from all our words."""
        return bool(self.own or self.topic or self.pick)

    def takes_turns(self) -> bool:
        return self.is_listed and super().takes_turns()

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if not self.numbers and not self.is_listed:
            english_only(
                self.word_language, "our word bank for a full grid is", "give a `topic` or your own `words`"
            )
        if self.numbers and self.is_listed:
            cause = "this makes up its own numbers; take it out to use your list, which may be of numbers too"
            raise PenpaperError(Problem(cause, key="numbers"))
        if self.pick and not FEWEST_WORDS <= self.pick <= MOST_WORDS:
            raise PenpaperError(Problem(f"a fill-in takes {FEWEST_WORDS} to {MOST_WORDS} words", key="pick"))
        return self

    def check(self, words: list[Word]) -> None:
        if len(words) < FEWEST_WORDS:
            raise self.refusal(f"a fill-in needs at least {FEWEST_WORDS} words; add more")
        if self.picked(words) > MOST_WORDS:
            raise self.refusal(f"a fill-in takes at most {MOST_WORDS} words; set `pick` to use some in each")
        firsts: dict[str, Word] = {}
        for word in words:
            if word.length < len(word.letters):
                cause = f"{quoted(word.text)} has letters of several signs, which a fill-in can't hold"
                raise self.refusal(f"{cause}; use `crossword` with `word_bank: true`", word.text)
            if len(word.letters) < 2:
                raise self.refusal(f"{quoted(word.text)} is too short for a fill-in; take it out", word.text)
            if len(word.letters) > (self.size or LARGEST):
                cause = f"{quoted(word.text)} is too long for a grid of {self.size}"
                raise self.refusal(f"{cause}; take it out, or leave `size` out", word.text)
            if (first := firsts.setdefault(word.letters, word)) is not word:
                cause = f"{quoted(first.text)} and {quoted(word.text)} are alike in the grid"
                raise self.refusal(f"{cause}; keep one", word.text)


class FillIn(FittedKind[FillInOptions]):
    summary = "Fit a list of words or numbers into a grid."
    options = FillInOptions
    aliases = ("kriss kross", "word fit", "fill it in")

    def generate_for(
        self, room: Room, options: FillInOptions, difficulty: str, rng: Rng, index: int
    ) -> Puzzle:
        # A grid that needs more starters than its grade gives is kept only where others do too.
        for _ in range(_PICKS):
            rows, words = (
                _arranged(options, room, rng, index)
                if options.is_listed
                else (_filled(options, room, rng), [])
            )
            given = _starters(fitting := Fitting(rows), difficulty, rng)
            if difficulty == EASY or len(given) == STARTERS[difficulty]:
                break
        shown = {spot for at in given for spot in fitting.lights[at].spots}
        text = "/".join(
            "".join(one if one == BLOCK or (x, y) in shown else "." for x, one in enumerate(row))
            for y, row in enumerate(rows)
        )
        data = {
            "entries": sorted(word.text for word in words) or sorted(fitting.words),
            "given": sorted(fitting.words[at] for at in given),
        }
        return Puzzle(text, "/".join(rows), difficulty, data=data)

    def wear(self, options: FillInOptions, difficulty: str) -> Wear | None:
        return None if options.is_listed or options.numbers else Wear(MOST_USES, FRESH_PUZZLES)

    def answers(self, puzzle: Puzzle, options: FillInOptions) -> list[str]:
        return list(puzzle.data["entries"])

    def reworded(self, puzzle: Puzzle, options: FillInOptions, index: int) -> Puzzle:
        words = options.as_now_typed((text, "") for text in puzzle.data["entries"])
        return replace(puzzle, data={**puzzle.data, "entries": sorted(word.text for word in words)})

    def draw(self, puzzle: Puzzle, options: FillInOptions) -> Figure:
        spelt = {options.spelt(text): text for text in puzzle.data["entries"]}
        unit = "digits" if "".join(spelt).isdigit() else "letters"
        groups = tuple(
            Listing(
                tuple(("", options.cased(spelt[one])) for one in its),
                say(f"fill-in.length.{unit}", count=length),
            )
            for length, its in groupby(
                sorted(spelt, key=lambda one: (len(one), sort_key(spelt[one], options.language))), len
            )
        )
        return replace(_figure(puzzle, options, puzzle.text, Type.CLUE), notes=groups)

    def draw_solution(self, puzzle: Puzzle, options: FillInOptions) -> Figure:
        return _figure(puzzle, options, puzzle.solution, Type.ANSWER)

    def hint(self, puzzle: Puzzle) -> Text:
        unwritten = (
            one for one in lights(puzzle.solution.split("/")) if one.answer not in puzzle.data["given"]
        )
        light = max(unwritten, key=lambda one: one.length)
        key = "fill-in.hint.down" if light.down else "fill-in.hint.across"
        return say(key, entry=printed(light.answer), row=light.row + 1, column=light.column + 1)

    def diagrams(self, options: FillInOptions) -> dict[str, Figure]:
        return self.diagrams_for(options, english)

    def diagrams_for(self, options: FillInOptions, words: Callable[[Text], str]) -> dict[str, Figure]:
        entries = words(
            say("fill-in.example.numbers" if options.numbers else "fill-in.example.words")
        ).split()
        with blaming_catalog("fill-in"):
            sample = FillInOptions.model_validate({"words": entries, "case": options.case})
            puzzle = self.generate(sample, MEDIUM, Rng("example"), 0)
        return {
            "example": replace(self.draw(puzzle, sample), notes=()),
            "solved": self.draw_solution(puzzle, sample),
        }


def _filled(options: FillInOptions, room: Room, rng: Rng) -> list[str]:
    size = options.size or USUAL_SIZE
    if options.numbers:
        tries = (number_grid(size, rng) for _ in range(_TRIES))
    else:
        tries = (rows for rows, _ in lattices(size, 0.1, room.used, rng, _TRIES))
    if not (rows := next(filter(None, tries), None)):
        raise PenpaperError("we found no more fresh grids of this size; ask for fewer in this book")
    return rows


def _arranged(options: FillInOptions, room: Room, rng: Rng, index: int) -> tuple[list[str], list[Word]]:
    most = options.size or LARGEST
    cell = max(SCALE.least, room.least_type / 0.68)
    # The list takes about a third of the page, or else the facing one.
    boxes = [
        (min(most, int(room.width / cell)), min(most, int(room.height * share / cell))) for share in (0.65, 1)
    ]
    usual = max(FEWEST_WORDS, min(USUAL_WORDS, boxes[0][0] * boxes[0][1] // 12))
    for _ in range(_PICKS):
        words = options.chosen(rng, index, usual, most)
        letters = [word.letters for word in words]
        rows, left = criss_cross(letters, (most, most), rng)
        for box in dict.fromkeys(boxes):
            is_cramped = (left and options.size) or len(rows[0]) > box[0] or len(rows) > box[1]
            if is_cramped and (tight := within(letters, box, rng)):
                rows, left = tight, []
        if not left and len(words) >= FEWEST_WORDS:
            return rows, words
    names = listed(quoted(word.text) for word in words if word.letters in left[:6]) or "so few words"
    remedy = (
        "leave `size` out, or set a lower `pick`"
        if options.size
        else "add words with some of the same letters"
    )
    raise PenpaperError(f"{names} can't cross the other words in this grid; {remedy}")


def _starters(fitting: Fitting, difficulty: str, rng: Rng) -> list[int]:
    """The lights that are filled in: the grade's own, and then as many as it takes."""
    count = len(fitting.words)
    best = sorted(rng.shuffled(range(count)), key=lambda at: -len(fitting.crossings[at]))
    given = rng.sample(
        best[: max(2, count // 2)], max(STARTERS[difficulty], count // 10 * (difficulty == EASY))
    )
    while doubts := (fitting.stuck(given) if difficulty == EASY else []) or fitting.in_doubt(given):
        given.append(min(doubts, key=best.index))
    return given


def _figure(puzzle: Puzzle, options: FillInOptions, text: str, look: Type) -> Figure:
    rows: Sequence[str] = text.split("/")
    tinted = [cell for cell, one in enumerate(puzzle.text.replace("/", "")) if one not in (BLOCK, ".")]
    shapes = (*squares(rows, tinted, blocked=not options.is_listed), *written(rows, look))
    return options.finished(Figure(len(rows[0]), len(rows), shapes, SCALE), puzzle.solution)


KIND = FillIn()
