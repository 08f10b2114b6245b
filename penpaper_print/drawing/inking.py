"""From a Figure's roles and cell units to marks in points."""

from functools import lru_cache

from penpaper_print.text.shaping import Face

from .figure import Figure
from .marks import Colour, Discs, Glyphs, Group, Ink, Outline, Picture
from .shapes import Circles, Image, Label, Lines, Poly, Shape, Tone, Type
from .style import Style, set_text

Inked = Picture | Outline | Discs | Glyphs | Group


def ink_shape(shape: Shape, unit: float, style: Style) -> tuple[Inked, ...]:
    if isinstance(shape, Label):
        return _ink_label(shape, unit, style)
    if isinstance(shape, Image):
        width, height = (side * unit for side in shape.size)
        picture = Picture(
            -width / 2, -height / 2, width, height, shape.art, style.colour(shape.tone), shape.flipped
        )
        return (Group(shape.x * unit, shape.y * unit, (picture,), shape.angle),)
    ink = Ink() if shape.stroke is None else style.pen(shape.stroke, unit)
    if isinstance(shape, Lines):
        paths = tuple(((a * unit, b * unit), (c * unit, d * unit)) for a, b, c, d in shape.segments)
        return (Outline(paths, ink),) if paths else ()
    if shape.fill is not None:
        ink = ink._replace(fill=style.colour(shape.fill))
    if isinstance(shape, Circles):
        centres = tuple((x * unit, y * unit) for x, y in shape.centres)
        return (Discs(centres, shape.radius * unit, ink),) if centres else ()
    assert isinstance(shape, Poly)
    points = tuple((x * unit, y * unit) for x, y in shape.points)
    return (Outline((points,), ink, shape.closed or shape.fill is not None),) if points else ()


def label_size(label: Label, style: Style) -> float:
    """A label's em in cell units, once it is made to fit."""
    if label.fit is None:
        return label.size
    return min(label.size, label.fit / (label_look(label.type, style)[0].width(style.words(label.text)) or 1))


def unit_for_type(figure: Figure, style: Style) -> float:
    """The fewest points to a cell at which every label is as large as the style demands."""
    sizes = [label_size(shape, style) for shape in figure.shapes if type(shape) is Label and shape.text]
    return style.least_type / min(sizes) if sizes else 0.0


@lru_cache(maxsize=64)
def label_look(role: Type, style: Style) -> tuple[Face, Colour]:
    face, tone = {
        Type.CLUE: (style.medium, Tone.INK),
        Type.ANSWER: (style.bold, Tone.ANSWER),
        Type.PLAIN: (style.regular, Tone.INK),
        Type.STRONG: (style.bold, Tone.INK),
        Type.QUIET: (style.regular, Tone.DARK),
        Type.REVERSED: (style.bold, Tone.PAPER),
    }[role]
    return face, style.colour(tone)


@lru_cache(maxsize=8192)
def _ink_label(label: Label, unit: float, style: Style) -> tuple[Inked, ...]:
    if not label.text:
        return ()
    face, colour = label_look(label.type, style)
    size, text = label_size(label, style) * unit, style.words(label.text)
    x, y, drop = label.x * unit, label.y * unit, face.cap_height * size / 2
    if label.angle:
        return (
            Group(x, y, tuple(set_text(0, drop, text, face, size, colour, label.align, True)), label.angle),
        )
    return tuple(set_text(x, y + drop, text, face, size, colour, label.align, True))
