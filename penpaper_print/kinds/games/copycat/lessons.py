"""The course's positions and the sample game. What is said of them is worked out by the engine."""

from typing import Any

from penpaper_print.drawing.figure import Figure
from penpaper_print.text.messages import Text, one_of, say, spaced

from .pictures import compass_name, path_name, paths_picture
from .riddle import NAMES, Riddle, parse
from .rules import COMPASS, State

POSITIONS = {
    "corner": ("5x5 0,0 4,0 SS", ""),
    "middle": ("5x5 1,3 3,1 SS", ""),
    "wasted": ("5x5 1,3 3,1 WNN", "AAB"),
    "spared": ("5x5 1,3 3,1 WNN", "AAA"),
    "mine": ("5x5 1,3 3,1 NNES", "AAAB"),
    "theirs": ("5x5 0,4 2,2 NNES", "AAAA"),
}
"""The grid, its dots and the calls; and which path took each."""
DOTS = ("1,3 3,1", "0,4 2,2")
GAME = "SBB NAA NAA NAA WBB EAA SBA SBB WB-"
"""Each call, with the path that takes it on the first player's grid and on the second's."""


def open_calls(riddle: Riddle, owners: list[int]) -> list[str]:
    paths, points = riddle.paths(owners), riddle.board.points
    free = points.all & ~points.mask(point for path in paths for point in path)
    state: State = free, points.mask(path[-1] for path in paths), 0
    return [letter for letter in COMPASS[4] if riddle.board.follow(state, letter)]


def _closed(riddle: Riddle, owners: list[int]) -> list[Text]:
    return [compass_name(letter) for letter in COMPASS[4] if letter not in open_calls(riddle, owners)]


def position(name: str) -> tuple[Riddle, list[int]]:
    text, owners = POSITIONS[name]
    return parse(text), [*map(NAMES.index, owners)]


def course() -> tuple[dict[str, Figure], dict[str, Any]]:
    figures = {name: paths_picture(*position(name)) for name in POSITIONS}
    return figures, {"closed": {name: _closed(*position(name)) for name in POSITIONS}}


def grid_after(player: int, count: int) -> tuple[Riddle, list[int]]:
    calls = GAME.split()
    owners = [NAMES.index(call[1 + player]) for call in calls[:count] if call[1 + player] != "-"]
    return parse(f"5x5 {DOTS[player]} {''.join(call[0] for call in calls)}"), owners


def sample_game() -> tuple[dict[str, Figure], dict[str, Any]]:
    calls, told = GAME.split(), []
    for count, (letter, one, other) in enumerate(map(tuple, calls), 1):
        key = "copycat-lessons.last-call" if other == "-" else "copycat-lessons.call"
        caller, own, theirs = (1, one, other) if count % 2 else (2, other, one)
        way = compass_name(letter)
        paths = {
            key: path_name(NAMES.index(name))
            for key, name in (("own", own), ("theirs", theirs))
            if name != "-"
        }
        sentences = [say(key, player=caller, other=3 - caller, way=way, **paths)]
        for player in (0, 1) if other != "-" else ():
            if closed := _closed(*grid_after(player, count)):
                sentences.append(say("copycat-lessons.closed", player=player + 1, ways=one_of(closed)))
        told.append(spaced(*sentences))
    moments = {"middle": len(calls) // 2, "end": len(calls)}
    figures = {
        f"{name}-{player + 1}": paths_picture(*grid_after(player, count))
        for name, count in moments.items()
        for player in (0, 1)
    }
    return figures, {"turns": told, "half": moments["middle"]}
