"""A title as display lettering: in lines that fill the width, or on tiles."""

from itertools import combinations, pairwise

from penpaper_print.drawing.marks import BLACK, WHITE, Group, Ink, Mark
from penpaper_print.drawing.style import set_text
from penpaper_print.layout.blocks import Block
from penpaper_print.layout.titles import rounded_box
from penpaper_print.text.languages import upper

from .art import mixed
from .panel import Panel

_MOST_WORDS, _MOST_LINES, _MOST_TILES = 10, 4, 12


def _ways(title: str) -> list[list[str]]:
    """Every way to break a short title into a few lines."""
    words = title.split()
    return [
        [" ".join(words[start:end]) for start, end in pairwise((0, *breaks, None))]
        for count in range(_MOST_LINES if len(words) <= _MOST_WORDS else 0)
        for breaks in combinations(range(1, len(words)), count)
    ]


def stacked(panel: Panel, room: float) -> Block | None:
    """The breaks that make the smallest line largest. None for a title too long for that."""
    face, title = panel.style.heading, upper(panel.settings.title, panel.settings.language)
    # Capitals need no room below; accents need some above, and other scripts on both sides.
    is_capitals = all(map(_stands_alone, title))
    leading = face.cap_height + (0.16 if title.isascii() else 0.36 if is_capitals else 0.8)

    def sizes(lines: list[str]) -> list[float]:
        filling = [min(panel.width / face.width(line), panel.width / 2.6) for line in lines]
        return [size * min(1, room / (sum(filling) * leading)) for size in filling]

    lines = max(_ways(title), key=lambda lines: min(sizes(lines)), default=None)
    if lines is None or min(sizes(lines)) < panel.style.least_type * 1.5:
        return None
    marks, y = list[Mark](), 0.0
    for at, (line, size) in enumerate(zip(lines, sizes(lines))):
        y += size * leading
        colour = panel.palette.bright if (len(lines) - at) % 2 and len(lines) > 1 else panel.palette.text
        marks += set_text(
            panel.centre, y - size * (0.08 if is_capitals else 0.42), line, face, size, colour, "centre"
        )
    return Block(y, tuple(marks))


def tiled(panel: Panel, room: float) -> Block | None:
    """None for a title too long for tiles, or in a script whose letters join."""

    def side_of(lines: list[str]) -> float:
        return min(panel.width * 1.08 / max(4, *map(len, lines)), room / len(lines))

    title, face, palette = (
        upper(panel.settings.title, panel.settings.language),
        panel.style.heading,
        panel.palette,
    )
    lines = max(_ways(title), key=side_of, default=None)
    if (
        lines is None
        or face.from_right
        or max(map(len, lines)) > _MOST_TILES
        or not all(map(_stands_alone, title))
    ):
        return None
    step, marks = side_of(lines), list[Mark]()
    side, size = step * 0.92, step * 0.72
    if size < panel.style.least_type:
        return None
    shade = Ink(mixed(palette.ground, BLACK, 0.4))
    shadow = rounded_box(-side * 0.47, -side * 0.44, side, side, side * 0.12, shade)
    for row, line in enumerate(lines):
        fill, ink = (palette.accent, palette.on_accent) if row % 2 else (WHITE, palette.dark)
        tile = rounded_box(-side / 2, -side / 2, side, side, side * 0.12, Ink(fill))
        for column, letter in enumerate(line):
            glyph = set_text(0, face.cap_height * size / 2, letter, face, size, ink, "centre")
            x, angle = panel.centre + (column - (len(line) - 1) / 2) * step, (-3, 2, 0, 3)[(row + column) % 4]
            marks += [Group(x, (row + 0.5) * step, (shadow, tile, *glyph), angle)] if letter != " " else []
    return Block(step * len(lines), tuple(marks))


def _stands_alone(letter: str) -> bool:
    """Latin, Greek and Cyrillic, with their accents composed, and punctuation."""
    return letter < "\u0300" or "\u0370" <= letter < "\u0530" or "\u2010" <= letter < "\u2028"
