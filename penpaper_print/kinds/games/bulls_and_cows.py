"""Bulls and cows: a table of guesses, and the score of each."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pydantic import Field

from penpaper_print.contract.base import GameKind
from penpaper_print.contract.options import Options
from penpaper_print.drawing import grids
from penpaper_print.drawing.figure import Blanks, Figure, Scale
from penpaper_print.drawing.shapes import Label, Lines, Shape, Stroke, Tone, Type
from penpaper_print.families.games.sheets import NAME, SCORE
from penpaper_print.text.messages import say

_SCORE = 1.5
_HEAD = 0.8


class BullsAndCowsOptions(Options):
    digits: int = Field(4, ge=3, le=6, description="Digits in the secret number.")
    guesses: int = Field(10, ge=5, le=20, description="Rows in a table.")


class BullsAndCowsSheet(GameKind[BullsAndCowsOptions]):
    summary = "Work out a secret number from how near each guess comes."
    options = BullsAndCowsOptions
    aliases = ("cows and bulls",)

    def board(self, options: BullsAndCowsOptions) -> Figure:
        return replace(_table(options.digits, options.guesses), notes=(Blanks(((NAME, SCORE),)),))

    def diagrams(self, options: BullsAndCowsOptions) -> dict[str, Figure]:
        secret = _secret(options.digits)
        return {
            "guesses": _table(options.digits, 2, [secret[0] + "32" + "456"[: options.digits - 3], secret])
        }

    def facts(self, options: BullsAndCowsOptions) -> dict[str, Any]:
        return {"secret": _secret(options.digits)}


def _secret(digits: int) -> str:
    return "728091"[:digits]


def _table(digits: int, rows: int, guesses: Sequence[str] = ()) -> Figure:
    width = digits + 2 * _SCORE
    shapes: list[Shape] = [
        grids.rect(digits, 0, 2 * _SCORE, rows, fill=Tone.LIGHT),
        Lines((*((x, 0, x, rows) for x in range(1, digits)), *((0, y, width, y) for y in range(1, rows)))),
        Lines(tuple((x, 0, x, rows) for x in (digits, digits + _SCORE)), Stroke.THIN),
        grids.rect(0, 0, width, rows, Stroke.BORDER),
    ]
    scores = digits + _SCORE / 2, digits + 1.5 * _SCORE
    for x, heading in zip(
        (digits / 2, *scores), (say("sheets.guess"), say("sheets.bulls"), say("sheets.cows"))
    ):
        shapes.append(
            Label(x, -0.42, heading, 0.5, Type.PLAIN, fit=(_SCORE if x > digits else digits) - 0.08)
        )
    for row, guess in enumerate(guesses):
        bulls = sum(a == b for a, b in zip(guess, _secret(digits)))
        cows = sum(digit in _secret(digits) for digit in guess) - bulls
        places = (*(x + 0.5 for x in range(digits)), *scores)
        shapes += [Label(x, row + 0.5, text) for x, text in zip(places, f"{guess}{bulls}{cows}")]
    return Figure(width, rows + _HEAD, tuple(grids.moved(shapes, 0, _HEAD)), Scale(5, 6, 14))


KIND = BullsAndCowsSheet()
