"""The staircase grid, and the table of a solution."""

from collections.abc import Sequence

from penpaper_print.drawing import grids
from penpaper_print.drawing.figure import Figure, Scale
from penpaper_print.drawing.shapes import Label, Lines, Shape, Stroke, Tone, Type

from .stories import Story

BAND, WORDS, SIZE = 0.9, 3.6, 0.57
"""The depth of a category's heading and of its items' labels, and their type; in cells."""
COLUMN = 4.4


def staircase(story: Story) -> Figure:
    count, size, edge = len(story.items), len(story.items[0]), BAND + WORDS
    across, down = range(1, count), [0, *range(count - 1, 1, -1)]
    under: list[Shape] = []
    over: list[Shape] = []
    for is_top, categories in ((True, across), (False, down)):
        for step, category in enumerate(categories):
            start = edge + step * size

            def box(
                near: float, depth: float, start: float = start, is_top: bool = is_top
            ) -> tuple[float, float, float, float]:
                return (start, near, size, depth) if is_top else (near, start, depth, size)

            under.append(grids.rect(*box(0, BAND), fill=Tone.LIGHT))
            over.append(grids.rect(*box(0, edge), stroke=Stroke.BORDER))
            x, y = (start + size / 2, BAND / 2) if is_top else (BAND / 2, start + size / 2)
            over.append(
                Label(
                    x,
                    y,
                    story.headings[category],
                    SIZE,
                    Type.STRONG,
                    fit=size - 0.2,
                    angle=0 if is_top else -90,
                )
            )
            for at, label in enumerate(story.items[category]):
                along = start + at
                under.append(Lines(((along, BAND, along, edge) if is_top else (BAND, along, edge, along),)))
                if is_top:
                    over.append(
                        Label(along + 0.5, edge - 0.2, label, SIZE, Type.PLAIN, "left", WORDS - 0.3, -90)
                    )
                else:
                    over.append(Label(edge - 0.2, along + 0.5, label, SIZE, Type.PLAIN, "right", WORDS - 0.3))
    for row in range(count - 1):
        for column in range(count - 1 - row):
            x, y = edge + column * size, edge + row * size
            under += grids.moved([grids.inner_lines(size, size)], x, y)
            over.append(grids.rect(x, y, size, size, Stroke.BORDER))
    side = edge + (count - 1) * size
    return Figure(side, side, (*under, *over), Scale(4.5, 6.5, 10))


def answer_table(story: Story, people: Sequence[Sequence[int]]) -> Figure:
    width, height = COLUMN * len(story.items), len(people) + 1
    shapes: list[Shape] = [grids.rect(0, 0, width, 1, fill=Tone.LIGHT)]
    shapes += [
        Lines(tuple((0, y, width, y) for y in range(1, height))),
        grids.rect(0, 0, width, height, Stroke.THIN),
    ]
    for category, heading in enumerate(story.headings):
        labels = [heading, *(story.label((category, person[category])) for person in people)]
        shapes += [
            Label(
                COLUMN * category + 0.3,
                y + 0.5,
                label,
                0.62,
                Type.PLAIN if y else Type.STRONG,
                "left",
                COLUMN - 0.4,
            )
            for y, label in enumerate(labels)
        ]
    return Figure(width, height, tuple(shapes), Scale(4.5, 6.5, 10))
