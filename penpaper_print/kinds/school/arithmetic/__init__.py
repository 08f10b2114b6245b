"""Arithmetic: the four operations, as drills or as cross sums."""

import re
from collections.abc import Callable
from typing import Any

from penpaper_print.contract.base import Puzzle, PuzzleKind
from penpaper_print.core.errors import PenpaperError, Problem
from penpaper_print.core.grades import EASY, HARD, MEDIUM
from penpaper_print.core.names import quoted, suggest
from penpaper_print.core.rng import Rng
from penpaper_print.drawing.figure import Figure
from penpaper_print.text.messages import Text, say
from penpaper_print.text.wording import english

from . import cross_sums
from .columns import columns_figure
from .drills import drill
from .lines import lines_figure
from .long_division import LAYOUTS, division_figure, steps_of
from .options import ArithmeticOptions
from .sums import SIGNS, Sum

CROSS_RANGES = {EASY: (1, 6), MEDIUM: (1, 9), HARD: (2, 15)}
HIDDEN = {EASY: 3, MEDIUM: 4, HARD: 5}
_OPERATIONS = {sign: name for name, sign in SIGNS.items()}


def tokens(text: str) -> list[list[str]]:
    return [re.findall(r"\d+|\D", line) for line in text.split()]


def is_drill(puzzle: Puzzle) -> bool:
    """The solution of cross sums has whole lines, and that of a drill only the answers."""
    return "=" not in puzzle.solution


def sums_of(puzzle: Puzzle) -> list[Sum]:
    return [Sum.parse(*pair) for pair in zip(puzzle.text.split(), puzzle.solution.split(), strict=True)]


class Arithmetic(PuzzleKind[ArithmeticOptions]):
    summary = "Drills with whole numbers, decimals, fractions or negatives; times tables, long division and cross sums."
    options = ArithmeticOptions
    aliases = ("math", "maths", "sums")

    def difficulties_for(self, options: ArithmeticOptions) -> tuple[str, ...]:
        is_ungraded = options.has_short_range and options.numbers == "whole" and options.form != "cross-sums"
        return () if is_ungraded else self.difficulties

    def heading(self, options: ArithmeticOptions) -> Text:
        if options.form in ("cross-sums", "long-division"):
            return say(f"titles.{options.form}")
        if options.numbers != "whole":
            return say(f"titles.{options.numbers}")
        if options.tables and not {"add", "subtract"} & set(options.operations):
            return say("titles.times-tables")
        return say("titles.missing-numbers") if options.missing else self.title

    def generate(self, options: ArithmeticOptions, difficulty: str, rng: Rng, index: int) -> Puzzle:
        if options.form != "cross-sums":
            sums = drill(options, difficulty, rng)
            return Puzzle(" ".join(map(str, sums)), " ".join(map(Sum.answer, sums)), difficulty or None)
        signs = [SIGNS[name] for name in options.operations]
        least, most = options.range_for(CROSS_RANGES[difficulty], difficulty)
        if not (square := cross_sums.fill(max(1, least), max(1, most), signs, options.carrying, rng)):
            raise PenpaperError(
                "these numbers and operations make no cross sums; add an operation, or widen `range`"
            )
        return Puzzle(square.text(cross_sums.hide(HIDDEN[difficulty], rng)), square.text(), difficulty)

    def draw(self, puzzle: Puzzle, options: ArithmeticOptions) -> Figure:
        return self.draw_for(puzzle, options, english)

    def draw_solution(self, puzzle: Puzzle, options: ArithmeticOptions) -> Figure:
        return self.draw_solution_for(puzzle, options, english)

    def draw_for(self, puzzle: Puzzle, options: ArithmeticOptions, words: Callable[[Text], str]) -> Figure:
        if options.form == "cross-sums":
            return cross_sums.square_figure(tokens(puzzle.text), None)
        if options.form == "long-division":
            return division_figure(sums_of(puzzle), False, _layout(words))
        return (
            columns_figure(sums_of(puzzle))
            if options.form == "columns"
            else lines_figure(sums_of(puzzle), False)
        )

    def draw_solution_for(
        self, puzzle: Puzzle, options: ArithmeticOptions, words: Callable[[Text], str]
    ) -> Figure:
        if options.form == "cross-sums":
            return cross_sums.square_figure(tokens(puzzle.text), tokens(puzzle.solution))
        if options.form == "long-division":
            return division_figure(sums_of(puzzle), True, _layout(words))
        return lines_figure(sums_of(puzzle), True)

    def hint(self, puzzle: Puzzle) -> Text | None:
        if is_drill(puzzle):
            first = sums_of(puzzle)[0]
            if first.blank == "result" or first.remainder:
                return None
            return say(f"arithmetic.gap-{first.blank}", operation=_OPERATIONS[first.sign])
        lone = next((at for at, line in enumerate(puzzle.text.split()) if line.count("?") == 1), None)
        if lone is None:
            return None
        return say("arithmetic.hint-row" if lone < 3 else "arithmetic.hint-column", number=lone % 3 + 1)

    def hint_for(self, puzzle: Puzzle, options: ArithmeticOptions) -> Text | None:
        if options.form == "long-division" and (step := next(steps_of(first := sums_of(puzzle)[0]), None)):
            return say("arithmetic.hint-division", divisor=int(first.second), part=step.part)
        return self.hint(puzzle)

    def exports(self, puzzle: Puzzle) -> dict[str, Any]:
        return {"sums": [one.exported() for one in sums_of(puzzle)]} if is_drill(puzzle) else {}

    def diagrams(self, options: ArithmeticOptions) -> dict[str, Figure]:
        return self.diagrams_for(options, english)

    def diagrams_for(self, options: ArithmeticOptions, words: Callable[[Text], str]) -> dict[str, Figure]:
        sample = ArithmeticOptions(form="cross-sums")
        puzzle = self.generate(sample, EASY, Rng("example"), 0)
        return {
            "grid": self.draw(puzzle, sample),
            "solved": self.draw_solution(puzzle, sample),
            "division": division_figure([Sum(78, "/", 3)], True, _layout(words), numbered=False),
        }


def _layout(words: Callable[[Text], str]) -> str:
    if (layout := words(say("arithmetic.long-division"))) not in LAYOUTS:
        cause = f"{quoted(layout)} is no layout; {suggest(layout, LAYOUTS)}"
        raise PenpaperError(Problem(cause, "messages/arithmetic.ftl", key="long-division"))
    return layout


KIND = Arithmetic()
