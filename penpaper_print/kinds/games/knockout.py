"""The bracket of a knockout tournament."""

from itertools import pairwise
from typing import Annotated

from pydantic import Field

from penpaper_print.contract.base import GameKind
from penpaper_print.contract.options import Options
from penpaper_print.drawing.figure import Figure, Scale
from penpaper_print.drawing.shapes import Label, Lines, Shape, Stroke, Type
from penpaper_print.families.games.entrants import Entrants, name_label, name_width
from penpaper_print.text.messages import say

_SEED = 0.9
_HEAD = 0.9
_STAGES = {0: "tournament.winner", 1: "tournament.final", 2: "tournament.semi-finals"}


class KnockoutOptions(Options):
    players: Annotated[tuple[str, ...], Entrants(32)] = Field(
        "8", validate_default=True, description="How many play, or their names, the strongest first."
    )


class KnockoutSheet(GameKind[KnockoutOptions]):
    summary = "A bracket for a tournament in which each winner goes on to the next round."
    options = KnockoutOptions
    is_table = True
    aliases = ("bracket", "single elimination")

    def board(self, options: KnockoutOptions) -> Figure:
        names = options.players
        depth, room = (len(names) - 1).bit_length(), name_width(names)
        column = max(3.6, min(len(names) / (depth + 1), 5))
        # Names are printed in the first column, and in the second where somebody has a bye.
        printed = 1 if len(names) == 1 << depth else 2
        edges = [0.0]
        for stage in range(depth + 1):
            edges.append(edges[-1] + (max(column, room + _SEED) if stage < printed else column))
        pitch = 2 if len(names) <= 8 else 1.4 if len(names) <= 16 else 1
        shapes: list[Shape] = []
        rows = iter(range(len(names)))

        def branch(seed: int, stage: int) -> float:
            """Draws the line that the seed is expected to reach at a stage, and all that leads to it."""
            left, rival = edges[stage], (2 << depth - stage) + 1 - seed
            if stage == 0 or rival > len(names):
                y = _HEAD + 1 + next(rows) * pitch
                shapes.append(Label(left + 0.65, y - 0.4, str(seed), 0.52, Type.QUIET, "right"))
                shapes.append(name_label(left + _SEED, y - 0.4, names[seed - 1], room))
            else:
                upper, lower = branch(seed, stage - 1), branch(rival, stage - 1)
                y = (upper + lower) / 2
                shapes.append(Lines(((left, upper, left, lower),), Stroke.SIGN))
            shapes.append(Lines(((left, y, edges[stage + 1], y),), Stroke.SIGN))
            return y

        branch(1, depth)
        for stage, (left, right) in enumerate(pairwise(edges)):
            title = say(_STAGES.get(depth - stage, "tournament.round"), number=stage + 1)
            shapes.append(Label((left + right) / 2, 0.3, title, 0.52, Type.STRONG))
        return Figure(edges[-1], _HEAD + 1.1 + (len(names) - 1) * pitch, tuple(shapes), Scale(4.5, 8, 13))


KIND = KnockoutSheet()
