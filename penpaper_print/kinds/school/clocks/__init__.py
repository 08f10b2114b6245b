"""Clocks: read the time, or draw the hands."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle, islice
from typing import ClassVar, Literal

from pydantic import Field

from penpaper_print.contract.base import Puzzle, PuzzleKind, as_read
from penpaper_print.contract.options import Options
from penpaper_print.core.grades import EASY, EXPERT, GRADES, HARD, MEDIUM
from penpaper_print.core.rng import Rng
from penpaper_print.drawing import grids
from penpaper_print.drawing.figure import Figure, Scale
from penpaper_print.drawing.shapes import Label, Lines, Shape, Stroke, Tone, Type
from penpaper_print.text.messages import Text, say, spaced

from .faces import RADIUS, TYPE, face, hands
from .times import Time

STEPS = {"hour": 60, "half-hour": 30, "quarter-hour": 15, "five-minutes": 5, "minute": 1}
_STEP_OF_GRADE = {EASY: 30, MEDIUM: 15, HARD: 5, EXPERT: 1}


class ClockOptions(Options):
    cosmetic: ClassVar = ("task", "answers")
    synonyms: ClassVar = (
        {str(minutes): name for name, minutes in STEPS.items()}
        | {"o'clock": "hour", "oclock": "hour", "half": "half-hour", "half past": "half-hour"}
        | {
            "quarter": "quarter-hour",
            "five": "five-minutes",
            "5 minutes": "five-minutes",
            "minutes": "minute",
        }
        | {"clocks": "problems", "mode": "task", "both": "mixed", "digital": "figures"}
    )

    task: Literal["read", "draw", "mixed"] = Field(
        "read", description="Read the time, draw the hands, or each in turn."
    )
    step: Literal["hour", "half-hour", "quarter-hour", "five-minutes", "minute"] | None = Field(
        None, description="How fine the times are. Left out, the grade says: from half hours to minutes."
    )
    answers: Literal["figures", "words"] = Field(
        "figures", description="Times are written like 3:15, or like quarter past three."
    )
    problems: int = Field(9, ge=1, le=24, description="How many clocks a sheet has.")

    def is_drawn(self, position: int) -> bool:
        return self.task == "draw" or (self.task == "mixed" and position % 2 == 1)


def times_of(puzzle: Puzzle) -> list[Time]:
    return [Time.parse(text) for text in puzzle.text.split()]


def _dealt(step: int, count: int, rng: Rng) -> list[Time]:
    """Minutes and hours both take turns, so a sheet practises all of its step and repeats no time early."""
    minutes, hours = rng.shuffled(range(0, 60, step)), rng.shuffled(range(1, 13))
    unused = [Time(hour, minute) for hour in hours for minute in minutes]
    times: list[Time] = []
    for minute in islice(cycle(minutes), min(count, len(unused))):
        used = [time.hour for time in times]
        times.append(
            min((time for time in unused if time.minute == minute), key=lambda time: used.count(time.hour))
        )
        unused.remove(times[-1])
    return rng.shuffled(islice(cycle(times), count))


class Clocks(PuzzleKind[ClockOptions]):
    summary = "Read the time on each clock, or draw its hands."
    options = ClockOptions
    aliases = ("clock", "time", "telling-the-time", "telling-time")
    difficulties = GRADES

    def difficulties_for(self, options: ClockOptions) -> tuple[str, ...]:
        if not options.step:
            return self.difficulties
        return (next(grade for grade, step in _STEP_OF_GRADE.items() if step <= STEPS[options.step]),)

    def generate(self, options: ClockOptions, difficulty: str, rng: Rng, index: int) -> Puzzle:
        step = STEPS[options.step] if options.step else _STEP_OF_GRADE[difficulty]
        text = " ".join(map(str, _dealt(step, options.problems, rng)))
        return Puzzle(text, text, difficulty)

    def draw(self, puzzle: Puzzle, options: ClockOptions) -> Figure:
        return _sheet(times_of(puzzle), options, False)

    def draw_solution(self, puzzle: Puzzle, options: ClockOptions) -> Figure:
        times = times_of(puzzle)
        return _answers(times, options) if options.task == "read" else _sheet(times, options, True)

    def draw_solution_for(
        self, puzzle: Puzzle, options: ClockOptions, words: Callable[[Text], str]
    ) -> Figure:
        return as_read(self.draw_solution(puzzle, options), words, is_table=options.task == "read")

    def hint(self, puzzle: Puzzle) -> Text:
        return self.hint_for(puzzle, ClockOptions())

    def hint_for(self, puzzle: Puzzle, options: ClockOptions) -> Text:
        hour, minute = times_of(puzzle)[0]
        task = "draw" if options.is_drawn(0) else "read"
        return say(f"clocks.hint-{task}", hour=hour, next=hour % 12 + 1, minute=minute)

    def diagrams(self, options: ClockOptions) -> dict[str, Figure]:
        def example(time: Time) -> Figure:
            shapes = [*face(False), *hands(time, Tone.INK), *_told(time, options, Type.ANSWER)]
            return Figure(
                _width(options),
                _height(options),
                tuple(grids.moved(shapes, _width(options) / 2, RADIUS)),
                Scale(5, 6, 9),
            )

        return {"oclock": example(Time(3, 0)), "half-past": example(Time(7, 30))}


def _width(options: ClockOptions) -> float:
    """Of a clock with its share of the gutters."""
    return 2 * RADIUS + (1.35 if options.answers == "words" else 0.7)


def _height(options: ClockOptions) -> float:
    return 2 * RADIUS + (1.75 if options.answers == "words" else 1.3)


def _told(time: Time, options: ClockOptions, role: Type) -> list[Shape]:
    """The time, under its clock."""
    if options.answers == "figures":
        return [Label(0, RADIUS + 0.7, time.figures(), 0.7, role)]
    return [
        Label(0, RADIUS + 0.6 + 0.7 * at, line, TYPE, role, fit=_width(options) - 0.15)
        for at, line in enumerate(time.words())
    ]


def _room_to_write(options: ClockOptions) -> list[Shape]:
    if options.answers == "words":
        return [Lines(tuple((-RADIUS, RADIUS + y, RADIUS, RADIUS + y) for y in (0.9, 1.7)), Stroke.GRID)]
    return [
        grids.rect(-1.3, RADIUS + 0.25, 2.6, 1, Stroke.THIN),
        Label(0, RADIUS + 0.72, say("clocks.separator"), 0.7),
    ]


def _sheet(times: Sequence[Time], options: ClockOptions, solved: bool, columns: int = 0) -> Figure:
    columns = columns or max(1, round(len(times) ** 0.5 - 0.1))
    pitch = _height(options) + 0.45
    shapes: list[Shape] = []
    for at, time in enumerate(times):
        is_drawn = options.is_drawn(at)
        clock = [
            Label(-RADIUS - 0.35, 0.15 - RADIUS, f"{at + 1}.", TYPE, Type.QUIET, "left"),
            *face(solved),
        ]
        if solved:
            clock += hands(time, Tone.ANSWER if is_drawn else Tone.DARK)
            clock += _told(time, options, Type.PLAIN if is_drawn else Type.ANSWER)
        else:
            clock += (
                _told(time, options, Type.CLUE)
                if is_drawn
                else hands(time, Tone.INK) + _room_to_write(options)
            )
        shapes += grids.moved(
            clock, (at % columns + 0.5) * _width(options), at // columns * pitch + RADIUS + 0.05
        )
    return Figure(
        columns * _width(options),
        -(-len(times) // columns) * pitch - 0.4,
        tuple(shapes),
        Scale(6, 8.5, 15),
        narrower=partial(_sheet, times, options, solved, columns - 1) if columns > 1 else None,
        wider=partial(_sheet, times, options, solved, columns + 1) if columns < len(times) else None,
    )


def _answers(times: Sequence[Time], options: ClockOptions) -> Figure:
    """Times that were only read need no faces in the key."""
    in_words = options.answers == "words"
    width, rows = (11.5, len(times)) if in_words else (4.0, -(-len(times) // 3))
    shapes: list[Shape] = []
    for at, time in enumerate(times):
        column, row = (0, at) if in_words else (at % 3, at // 3)
        x, y, text = column * width + 1.1, row + 0.5, spaced(*time.words()) if in_words else time.figures()
        shapes += [
            Label(x, y, f"{at + 1}.", 0.62, Type.QUIET, "right"),
            Label(x + 0.3, y, text, 0.62, Type.ANSWER, "left", width - 1.4),
        ]
    return Figure(width * (1 if in_words else 3), rows, tuple(shapes), Scale(7, 8, 12))


KIND = Clocks()
