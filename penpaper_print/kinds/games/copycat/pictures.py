"""The grid of points, the paths on it, and the compass rose."""

from collections.abc import Sequence

from penpaper_print.core.units import Size
from penpaper_print.drawing import grids, signs
from penpaper_print.drawing.figure import Figure, Scale
from penpaper_print.drawing.shapes import Circles, Label, Pen, Point, Poly, Shape, Stroke, Tone, Type
from penpaper_print.text.messages import Text, say

from .riddle import NAMES, Riddle
from .rules import COMPASS

RIM = 0.45
"""Room round the grid for a dot on its edge."""
PLAYERS = ("circle", "square", "triangle", "diamond")


def compass_name(letter: str) -> Text:
    return say(f"compass.{letter.lower()}")


def lattice(size: Size, pip: float = 0.06) -> list[Shape]:
    """One unit from point to point, with the first point at the origin."""
    across, down = size.width - 1, size.height - 1
    points = tuple((x, y) for y in range(size.height) for x in range(size.width))
    return [*grids.squares(across, down, Stroke.GRID), Circles(points, pip, fill=Tone.DARK)]


def path_name(dot: int) -> Text:
    return say("compass.path", letter=NAMES[dot])


def named_dot(x: float, y: float, dot: int, radius: float) -> list[Shape]:
    return [signs.dot(x, y, radius), Label(x, y, path_name(dot), radius * 1.35, Type.REVERSED)]


def player_dot(x: float, y: float, player: int, radius: float) -> Shape:
    if player == 0:
        return signs.dot(x, y, radius)
    corners, angle, reach = ((4, 45, 1.25), (3, 0, 1.35), (4, 0, 1.25))[player - 1]
    return Poly(signs.regular(x, y, radius * reach, corners, angle), fill=Tone.INK)


def rose_radius(directions: int) -> float:
    return 1.35 if directions == 4 else 1.75


def rose(x: float, y: float, directions: int) -> list[Shape]:
    """A compass rose whose letters are 0.55 units high."""
    reach = rose_radius(directions) - 0.62
    shapes: list[Shape] = []
    for letter in sorted(COMPASS[directions], key=len, reverse=True):
        angle, is_main = 45 * COMPASS[8].index(letter), len(letter) == 1
        tip = signs.towards(x, y, reach * (1 if is_main else 0.72), angle)
        for side, fill in ((-45, Tone.INK), (45, Tone.PAPER)):
            shoulder = signs.towards(x, y, reach * 0.24, angle + side)
            shapes.append(Poly(((x, y), tip, shoulder), Pen(points=0.5), fill))
        place = signs.towards(x, y, reach + (0.34 if is_main else 0.27), angle)
        shapes.append(Label(*place, compass_name(letter), 0.55, Type.STRONG if letter == "N" else Type.PLAIN))
    return shapes


def _stops(points: Sequence[Point], look: int) -> list[Shape]:
    """Round or square and white or grey, so that the eye can follow one path among the others."""
    fill = Tone.LIGHT if look % 2 else Tone.PAPER
    if look < 2:
        return [Circles(tuple(points), 0.335, Stroke.THIN, fill)]
    return [grids.rect(x - 0.3, y - 0.3, 0.6, 0.6, Stroke.THIN, fill) for x, y in points]


def paths_picture(riddle: Riddle, owners: Sequence[int], players: Sequence[int] | None = None) -> Figure:
    """The first letters, each drawn on its owner's path and numbered.

    Dots carry their names, or, where `players` says whose each one is, that player's shape; then
    all the players' steps for one call share a number.
    """
    paths = riddle.paths(owners)
    steps = [iter(path[1:]) for path in paths]
    visited = [next(steps[owner]) for owner in owners]
    shapes = lattice(riddle.size)
    shapes += [Poly(tuple(path), Pen(Tone.ANSWER, units=0.14)) for path in paths if len(path) > 1]
    for dot, path in enumerate(paths):
        shapes += _stops(path[1:], dot if players is None else players[dot])
    per_call = len(set(players or [0]))
    shapes += [Label(x, y, str(at // per_call + 1), 0.44) for at, (x, y) in enumerate(visited)]
    for dot, (x, y) in enumerate(riddle.dots):
        shapes += named_dot(x, y, dot, 0.37) if players is None else [player_dot(x, y, players[dot], 0.3)]
    width, height = (side - 1 + 2 * RIM for side in riddle.size)
    return Figure(width, height, tuple(grids.moved(shapes, RIM, RIM)), Scale(5, 11, 16))
