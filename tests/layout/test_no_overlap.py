"""Over kinds, sizes, pages, themes and long titles: nothing overlaps, and nothing leaves the margins."""

import math
import os
from itertools import combinations

import pytest

from penpaper_print import PenpaperError, catalog
from penpaper_print.core.rng import Rng
from penpaper_print.drawing.inking import ink_shape
from penpaper_print.drawing.marks import Discs, Drawn, Glyphs, Group, Outline
from penpaper_print.generation.items import make_items
from penpaper_print.generation.lock import Lock
from penpaper_print.generation.workers import Workers
from penpaper_print.layout.content import Content
from penpaper_print.layout.document import lay_out
from penpaper_print.pipeline.quick import quick_book
from penpaper_print.spec.schema import describe

ROUNDS = int(os.environ.get("PENPAPER_LAYOUT_ROUNDS", 1))
PAGES = ["letter", "a4", "a5", "6x9", "a4 sideways", "8.5x8.5", "a6", "a3"]
TITLES = [
    "Fun",
    "A Very Long Title That Goes On and On About Rainy Days, Sharp Pencils and the Pleasures of Quiet Thought",
    "Donaudampfschifffahrtselektrizitätenhauptbetriebswerkbauunterbeamtengesellschaft",
    "Żółć Ελλάδα Кошка",
]
ROLLERS = 0.4 * 72


def random_book(kind, rng):
    options = {"seed": "1", "page": rng.choice(PAGES), "theme": rng.choice(["modern", "classic", "playful"])}
    options |= {
        "title": rng.choice(TITLES),
        "subtitle": rng.choice(["", *TITLES]),
        "author": rng.choice(["", *TITLES]),
    }
    options |= {"layout": rng.choice(["book", "sheets"]), "large_print": rng.chance(0.15), "hints": True}
    options |= {"roster": ["Al", TITLES[1][:70]]} if rng.chance(0.15) else {}
    options |= {"per_page": rng.choice([1, 2, 3, 4, 6])} if rng.chance(0.3) else {}
    if kind.family == "puzzle":
        options |= {"count": rng.between(1, 3)} | ({"difficulty": "easy"} if kind.difficulties else {})
    for option in describe(kind.options):
        if option.key == "size" and rng.chance(0.5):
            options["size"] = rng.choice(option.choices[:5] or ("5", "6", "7", "8", "6x9", "10"))
        elif option.key == "shape" and rng.chance(0.3):
            options["shape"] = rng.choice(option.examples or option.choices)
        elif (
            option.key not in ("size", "budget")
            and option.control in ("choice", "switch")
            and rng.chance(0.3)
        ):
            options[option.key] = rng.choice(option.choices or ("true", "false"))
    return options


def boxes(marks, style, place, owner=None):
    """The bounds on the page of each piece of text, line and figure, with the figure that it belongs to."""

    def bounds(points):
        xs, ys = zip(*map(place, points))
        return min(xs), min(ys), max(xs), max(ys)

    for mark in marks:
        if isinstance(mark, Group):
            cos, sin = math.cos(math.radians(mark.angle)), math.sin(math.radians(mark.angle))

            def inner(point, mark=mark, cos=cos, sin=sin):
                return place(
                    (mark.x + point[0] * cos - point[1] * sin, mark.y + point[0] * sin + point[1] * cos)
                )

            yield from boxes(mark.marks, style, inner, owner)
        elif isinstance(mark, Drawn):
            token = object()
            yield (
                "figure",
                token,
                bounds([(0, 0), (mark.figure.width * mark.unit, mark.figure.height * mark.unit)]),
                mark,
            )
            inked = [ink for shape in mark.figure.shapes for ink in ink_shape(shape, mark.unit, style)]
            yield from boxes(inked, style, place, token)
        elif isinstance(mark, Glyphs) and mark.run.text.strip():
            right = mark.x + mark.run.width * mark.size
            yield "text", owner, bounds([(mark.x, mark.y - 0.68 * mark.size), (right, mark.y)]), mark
        elif isinstance(mark, Outline):
            yield "line", owner, bounds([point for path in mark.paths for point in path]), mark
        elif isinstance(mark, Discs):
            yield (
                "line",
                owner,
                bounds(
                    [(x + s * mark.radius, y + s * mark.radius) for x, y in mark.centres for s in (-1, 1)]
                ),
                mark,
            )


def assert_clean(page, style, least_type=None):
    found = list(boxes(page.marks, style, lambda point: point))
    for what, _, (left, top, right, bottom), mark in found:
        assert min(left, top, page.width - right, page.height - bottom) >= ROLLERS, (what, mark)
        assert what != "text" or mark.size >= (least_type or style.least_type) - 0.01, mark
    solid = sorted((piece for piece in found if piece[0] != "line"), key=lambda piece: piece[2])
    for one, other in combinations(solid, 2):
        (left, top, right, bottom), (next_left, next_top, next_right, next_bottom) = one[2], other[2]
        is_own_label = one[1] is other[1] and "figure" in (one[0], other[0])
        if min(right, next_right) - next_left > 0.5 and min(bottom, next_bottom) - max(top, next_top) > 0.5:
            assert is_own_label, (one[3], other[3])


@pytest.mark.parametrize("kind", catalog.everything(), ids=lambda kind: f"{kind.family}-{kind.name}")
def test_pages_are_clean_or_the_request_is_refused(kind):
    rng, laid_out = Rng("layout", kind.family, kind.name), 0
    for _ in range(16 * ROUNDS):
        options = random_book(kind, rng)
        try:
            book = quick_book(kind, options, flags=False)
            laid = lay_out(Content(book, make_items(book, Lock(), Workers(), lambda *_: None)))
        except PenpaperError:
            continue
        print(options)
        for page in (*laid.pages, *laid.key_pages):
            assert_clean(page, book.style)
        if (laid_out := laid_out + 1) == ROUNDS:
            break
    assert laid_out == ROUNDS
