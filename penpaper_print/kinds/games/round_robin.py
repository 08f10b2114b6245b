"""The score table of a round robin, and who meets whom in each round."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from penpaper_print.contract.base import GameKind
from penpaper_print.contract.options import Options
from penpaper_print.drawing import grids
from penpaper_print.drawing.figure import Figure, Listing, Scale
from penpaper_print.drawing.shapes import Label, Lines, Shape, Stroke, Tone, Type
from penpaper_print.families.games.entrants import Entrants, name_label, name_width
from penpaper_print.text.messages import Text, say, series

_TOTAL = 1.6


class RoundRobinOptions(Options):
    players: Annotated[tuple[str, ...], Entrants(20)] = Field(
        "6", validate_default=True, description="How many play, or their names."
    )


class RoundRobinSheet(GameKind[RoundRobinOptions]):
    summary = "A score table and a list of rounds, for a tournament in which everyone plays everyone."
    options = RoundRobinOptions
    is_table = True
    aliases = ("league table", "all play all")

    def board(self, options: RoundRobinOptions) -> Figure:
        entries = tuple(
            (say("tournament.round", number=number), _told(pairs))
            for number, pairs in enumerate(rounds(len(options.players)), 1)
        )
        return replace(_table(options.players), notes=(Listing(entries),))


def rounds(players: int) -> list[list[tuple[int, int]]]:
    """Players count from 1, and a pair's first starts. The last seat stays put while the others go round."""
    ring = players - 1 + players % 2
    found = []
    for turn in range(ring):
        pairs = [((turn + step) % ring + 1, (turn - step) % ring + 1) for step in range(1, ring // 2 + 1)]
        if players > ring:
            pairs.append((turn + 1, players) if turn % 2 else (players, turn + 1))
        found.append(pairs)
    return found


def _told(pairs: list[tuple[int, int]]) -> Text:
    return series(f"{first}\N{EN DASH}{second}" for first, second in pairs)


def _table(names: tuple[str, ...]) -> Figure:
    count, room = len(names), name_width(names)
    left, height = 1 + room, count + 1
    right = left + count
    width = right + 2 * _TOTAL
    shapes: list[Shape] = [
        grids.rect(0, 0, width, 1, fill=Tone.LIGHT),
        *(grids.rect(left + at, at + 1, 1, 1, fill=Tone.MID) for at in range(count)),
        Lines(tuple((0, y, width, y) for y in range(2, height))),
        Lines(tuple((x, 0, x, height) for x in (1, *(left + at for at in range(1, count)), right + _TOTAL))),
        Lines(((0, 1, width, 1), (left, 0, left, height), (right, 0, right, height)), Stroke.BORDER),
        grids.rect(0, 0, width, height, Stroke.FRAME),
        Label(1.15, 0.5, say("tournament.name"), 0.5, Type.STRONG, "left"),
        Label(right + _TOTAL / 2, 0.5, say("tournament.total"), 0.5, Type.STRONG, fit=_TOTAL - 0.2),
        Label(right + _TOTAL * 1.5, 0.5, say("tournament.place"), 0.5, Type.STRONG, fit=_TOTAL - 0.2),
    ]
    for number, name in enumerate(names, 1):
        shapes += [
            Label(*place, str(number), 0.5, Type.STRONG)
            for place in ((0.5, number + 0.5), (left + number - 0.5, 0.5))
        ]
        shapes.append(name_label(1, number + 0.5, name, room))
    return Figure(width, height, tuple(shapes), Scale(5, 9, 16))


KIND = RoundRobinSheet()
