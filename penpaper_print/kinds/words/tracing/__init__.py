"""Tracing: each word once in full, then in dots to follow, on handwriting lines."""

from functools import lru_cache
from typing import ClassVar, Self

from pydantic import Field, model_validator

from penpaper_print.contract.base import Puzzle
from penpaper_print.core.names import quoted
from penpaper_print.core.rng import Rng as Rng
from penpaper_print.drawing.figure import Figure, Scale
from penpaper_print.drawing.shapes import Circles, Lines, Pen, Point, Poly, Shape, Stroke, Tone
from penpaper_print.families.words.options import Word
from penpaper_print.families.words.spelling import PracticeKind, SpellingOptions
from penpaper_print.families.words.spelling import data_of as data_of
from penpaper_print.families.words.stock import english_only

from .letters import dots_of, lacking, letter_of, placed, width_of

SCALE = Scale(2.5, 6, 10)
"""Of a small letter."""
_PITCH, _HEADROOM, _GAP, _INSET = 3.6, 0.7, 1.3, 0.4
_PAGE_SHAPE = 0.86
"""Width to height of what a page has for the lines."""
_WIDTHS = range(16, 81)
_MODEL = Pen(Tone.INK, units=0.085)


class TracingOptions(SpellingOptions):
    cosmetic: ClassVar = ("case", "own_try")
    most_words: ClassVar = 20
    longest_word: ClassVar = 24

    own_try: bool = Field(True, description="Leave room to write each word with no dots.")

    def our_words(self, topic: str) -> list[Word]:
        if not (words := [word for word in super().our_words(topic) if not lacking(self.shown(word.text))]):
            english_only(
                self.language,
                "our dotted letters are Latin, and so our words to trace are",
                "use `look-cover-write`",
            )
        return words

    @model_validator(mode="after")
    def _has_words(self) -> Self:
        _ = self.takes_turns() and self.our_words(self.topic_for(0))
        return self

    def check(self, words: list[Word]) -> None:
        super().check(words)
        for word in words:
            if letter := lacking(self.shown(word.text)):
                raise self.refusal(
                    f"{quoted(word.text)} has {quoted(letter)}, and our dotted letters are Latin letters and "
                    "digits only; take it out, or use `look-cover-write`",
                    word.text,
                )


class Tracing(PracticeKind[TracingOptions]):
    summary = "Trace each word in dotted letters on handwriting lines, and then write it."
    options = TracingOptions
    aliases = ("trace", "word tracing", "letter tracing", "name tracing")
    usual_words, longest_of_ours = 8, 7

    def draw(self, puzzle: Puzzle, options: TracingOptions) -> Figure:
        return _sheet(tuple(map(options.shown, puzzle.data["words"])), options.own_try)


def _across(text: str, width: float) -> int:
    """How many times it goes into a line."""
    return int((width - 2 * _INSET + _GAP) / (width_of(text) + _GAP))


def _rows(texts: tuple[str, ...], width: int, least: int) -> list[int]:
    """The lines of each word: enough to have it `least` times, and more if the page has them to spare."""
    needed = [-(-least // _across(text, width)) for text in texts]
    spare = int(width / _PAGE_SHAPE / _PITCH) // len(texts)
    return [max(rows, spare) for rows in needed]


@lru_cache(maxsize=8)
def _sheet(texts: tuple[str, ...], own_try: bool) -> Figure:
    least = 3 if own_try else 2
    width = min(
        (width for width in _WIDTHS if all(_across(text, width) for text in texts)),
        key=lambda width: (max(width, sum(_rows(texts, width, least)) * _PITCH * _PAGE_SHAPE), -width),
    )
    shapes: list[Shape] = []
    baselines: list[float] = []
    for text, rows in zip(texts, _rows(texts, width, least)):
        ys = [_HEADROOM + 2 + (len(baselines) + row) * _PITCH for row in range(rows)]
        baselines += ys
        step = width_of(text) + _GAP
        model, *places = [(_INSET + at * step, y) for y in ys for at in range(_across(text, width))]
        shapes += _solid(text, model)
        for place in places[: -(-len(places) * 3 // 5) if len(places) > 2 else 1] if own_try else places:
            shapes += _dotted(text, place)
    ruling = [
        Lines(tuple((0, y - up, width, y - up) for y in baselines), stroke)
        for up, stroke in ((2, Stroke.GRID), (1, Pen(0.3, 0.4, dash=(4, 4))), (0, Pen(0.55, 0.8)))
    ]
    return Figure(width, baselines[-1] + 1, (*ruling, *shapes), SCALE)


def _at(place: Point, left: float, points: tuple[Point, ...]) -> tuple[Point, ...]:
    return tuple((place[0] + left + x, place[1] - y) for x, y in points)


def _solid(text: str, place: Point) -> list[Shape]:
    strokes = [_at(place, left, one) for left, letter in placed(text) for one in letter_of(letter).strokes]
    return [Poly(one, _MODEL) if len(one) > 1 else Circles(one, 0.08, fill=Tone.INK) for one in strokes]


def _dotted(text: str, place: Point) -> list[Shape]:
    """A larger dot shows where each letter starts."""
    letters = [(left, letter) for left, letter in placed(text) if letter != " "]
    dots = (dot for left, letter in letters for dot in _at(place, left, dots_of(letter)))
    starts = (_at(place, left, letter_of(letter).strokes[0][:1])[0] for left, letter in letters)
    return [Circles(tuple(dots), 0.055, fill=Tone.DARK), Circles(tuple(starts), 0.105, fill=Tone.INK)]


KIND = Tracing()
