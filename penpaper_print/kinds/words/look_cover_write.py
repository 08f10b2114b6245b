"""Look, cover, write, check: a table for learning spellings, to be folded after its first column."""

from functools import partial
from typing import ClassVar

from pydantic import Field

from penpaper_print.contract.base import Puzzle
from penpaper_print.drawing import grids
from penpaper_print.drawing.figure import Figure, Scale
from penpaper_print.drawing.shapes import Label, Lines, Shape, Stroke, Tone, Type
from penpaper_print.families.words.cases import facing
from penpaper_print.families.words.spelling import PracticeKind, SpellingOptions, ems
from penpaper_print.text.messages import say

USUAL_TRIES = 3
_TYPE, _HEAD, _TICK, _LOW = 0.42, 0.8, 0.3, 0.76
_HANDWRITING = 0.56
"""A child's letters are larger than the type: this is their em."""


class LookCoverWriteOptions(SpellingOptions):
    cosmetic: ClassVar = ("case", "tries")
    most_words: ClassVar = 24

    tries: int | None = Field(
        None, ge=1, le=5, description="How often each word is written; left out, three times if they fit."
    )


class LookCoverWrite(PracticeKind[LookCoverWriteOptions]):
    summary = "Learn spellings: look, say, cover, write and check."
    options = LookCoverWriteOptions
    aliases = ("look say cover write check", "look cover write check", "spelling practice")
    usual_words = 10

    def draw(self, puzzle: Puzzle, options: LookCoverWriteOptions) -> Figure:
        texts = list(map(options.shown, puzzle.data["words"]))
        pitch = 1.3 if len(texts) <= self.usual_words else 1.0
        return facing(_table(texts, options.tries or USUAL_TRIES, options.tries or 1, pitch), puzzle.text)


def _table(texts: list[str], tries: int, fewest: int, pitch: float) -> Figure:
    # Large print scales a figure by its smallest type, so low rows have headings as large as their words.
    longest, head = max(map(ems, texts)), _TYPE if pitch == _LOW else 0.34
    first, each = (
        max(head / 0.34 * 2.5, longest * _TYPE + 0.45),
        max(2.7, longest * _HANDWRITING + _TICK + 0.2),
    )
    width, height = first + tries * each, _HEAD + len(texts) * pitch
    lefts, tops = [first + at * each for at in range(tries)], [_HEAD + at * pitch for at in range(len(texts))]
    shapes: list[Shape] = [
        grids.rect(0, 0, width, _HEAD, None, Tone.LIGHT),
        Label(first / 2, _HEAD / 2, say("spelling.look"), head, Type.STRONG, fit=first - 0.2),
        Lines(tuple((0, y, width, y) for y in tops), Stroke.THIN),
        Lines(tuple((x, 0, x, height) for x in lefts[1:]), Stroke.THIN),
        Lines(((first, 0, first, height),), Stroke.DASHED),
        grids.rect(0, 0, width, height, Stroke.BORDER),
    ]
    for number, x in enumerate(lefts, 1):
        heading = say("spelling.try", number=number)
        shapes.append(Label(x + each / 2, _HEAD / 2, heading, head, Type.STRONG, fit=each - 0.2))
    for y, text in zip(tops, texts):
        base = y + pitch * 0.7
        shapes.append(Label(0.22, base - _TYPE * 0.35, text, _TYPE, align="left", fit=first - 0.35))
        shapes.append(Lines(tuple((x + 0.12, base, x + each - _TICK - 0.2, base) for x in lefts)))
        shapes += [grids.rect(x + each - _TICK - 0.1, base - _TICK, _TICK, _TICK, Stroke.GRID) for x in lefts]
    # On a small page the rows close up first, and then a try goes.
    fewer = tries - (pitch == 1)
    narrower = partial(_table, texts, fewer, fewest, 1.0) if fewer >= fewest else None
    if pitch == _LOW:
        return Figure(width, height, tuple(shapes), Scale(8 / _LOW, 9 / _LOW, 18))
    wider = partial(_table, texts, max(fewest, min(tries, 2)), fewest, _LOW)
    return Figure(width, height, tuple(shapes), Scale(8, 9, 18), narrower=narrower, wider=wider)


KIND = LookCoverWrite()
