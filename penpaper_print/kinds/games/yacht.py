"""Yacht: the score sheet of the dice game."""

from pydantic import Field

from penpaper_print.contract.base import GameKind
from penpaper_print.contract.options import Options
from penpaper_print.drawing import grids
from penpaper_print.drawing.figure import Blanks, Figure, Scale
from penpaper_print.drawing.shapes import Circles, Label, Lines, Shape, Stroke, Tone, Type
from penpaper_print.families.games.sheets import NAME, WINNER
from penpaper_print.text.messages import Text, say

_NAME, _POINTS, _PLAYER, _EM = 4.2, 2.6, 2.0, 0.5
_ROWS: tuple[tuple[Text, Text], ...] = (
    *((say("yacht.face", face=face), say("yacht.add-face", face=face)) for face in range(1, 7)),
    (say("yacht.full-house"), say("yacht.add-all")),
    (say("yacht.four-of-a-kind"), say("yacht.add-four")),
    (say("yacht.little-straight"), "30"),
    (say("yacht.big-straight"), "30"),
    (say("yacht.choice"), say("yacht.add-all")),
    (say("yacht.yacht"), "50"),
)
_PIPS = {2: ((-1, 1), (1, -1)), 5: ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1))}
EXAMPLE = (5, 5, 5, 2, 2)


class YachtOptions(Options):
    players: int = Field(4, ge=1, le=6, description="Columns for scores.")


class YachtSheet(GameKind[YachtOptions]):
    summary = "A score sheet for five dice, three throws and twelve ways to score."
    options = YachtOptions
    is_table = True

    def board(self, options: YachtOptions) -> Figure:
        left, height = _NAME + _POINTS, len(_ROWS) + 2
        width = left + max(2, options.players) * _PLAYER
        columns = [left + (width - left) * at / options.players for at in range(options.players)]
        shapes: list[Shape] = [
            *(grids.rect(0, y, width, 1, fill=Tone.LIGHT) for y in (0, height - 1)),
            Lines(tuple((0, y, width, y) for y in range(1, height))),
            Lines(
                (*((x, 0, x, height) for x in columns), *((0, y, width, y) for y in (1, 7, height - 1))),
                Stroke.THIN,
            ),
            grids.rect(0, 0, width, height, Stroke.BORDER),
            Label(0.2, 0.5, NAME, _EM, Type.STRONG, "left", left - 0.4),
            Label(0.2, height - 0.5, say("sheets.total"), _EM, Type.STRONG, "left", left - 0.4),
        ]
        for row, (name, points) in enumerate(_ROWS, 1):
            shapes.append(Label(0.2, row + 0.5, name, _EM, Type.PLAIN, "left", _NAME - 0.2))
            shapes.append(Label(left - 0.2, row + 0.5, points, _EM, Type.QUIET, "right", _POINTS - 0.3))
        return Figure(width, height, tuple(shapes), Scale(5.5, 7, 14), (Blanks(((WINNER,),)),))

    def diagrams(self, options: YachtOptions) -> dict[str, Figure]:
        shapes: list[Shape] = []
        for at, face in enumerate(EXAMPLE):
            pips = tuple((1.2 * at + 0.5 + 0.26 * x, 0.5 + 0.26 * y) for x, y in _PIPS[face])
            shapes += [grids.rect(1.2 * at, 0, 1, 1, Stroke.SIGN), Circles(pips, 0.09, fill=Tone.INK)]
        return {"dice": Figure(5.8, 1, tuple(shapes), Scale(4, 6, 10))}


KIND = YachtSheet()
