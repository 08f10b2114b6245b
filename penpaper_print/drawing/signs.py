"""Signs drawn as shapes, so that no font is needed for them. Angles are degrees, clockwise from north."""

import math

from .shapes import Circles, Lines, Pen, Point, Poly, Shape, Stroke, Tone


def towards(x: float, y: float, distance: float, angle: float) -> Point:
    return x + distance * math.sin(math.radians(angle)), y - distance * math.cos(math.radians(angle))


def arc(x: float, y: float, radius: float, start: float, end: float) -> tuple[Point, ...]:
    """Points close enough together to print as a curve."""
    pieces = max(2, math.ceil(abs(end - start) / 3))
    return tuple(towards(x, y, radius, start + (end - start) * i / pieces) for i in range(pieces + 1))


def regular(x: float, y: float, radius: float, corners: int, angle: float = 0) -> tuple[Point, ...]:
    return tuple(towards(x, y, radius, angle + 360 * i / corners) for i in range(corners))


def star(x: float, y: float, radius: float, tips: int = 5, waist: float = 0.42) -> tuple[Point, ...]:
    return tuple(towards(x, y, radius * (waist if i % 2 else 1), 180 * i / tips) for i in range(2 * tips))


def cross(x: float, y: float, reach: float, stroke: Stroke | Pen = Stroke.SIGN) -> Lines:
    left, top, right, bottom = x - reach, y - reach, x + reach, y + reach
    return Lines(((left, top, right, bottom), (left, bottom, right, top)), stroke)


def dot(x: float, y: float, radius: float, fill: Tone = Tone.INK) -> Circles:
    return Circles(((x, y),), radius, fill=fill)


def ring(
    x: float, y: float, radius: float, stroke: Stroke | Pen = Stroke.SIGN, fill: Tone | None = None
) -> Circles:
    return Circles(((x, y),), radius, stroke, fill)


def arrow(
    tail: Point, tip: Point, head: float = 0.25, stroke: Stroke | Pen = Stroke.SIGN, fill: Tone = Tone.INK
) -> list[Shape]:
    back = math.degrees(math.atan2(tail[0] - tip[0], tip[1] - tail[1]))
    barbs = towards(*tip, head, back - 24), towards(*tip, head, back + 24)
    return [Poly((tail, towards(*tip, head * 0.8, back)), stroke), Poly((tip, *barbs), fill=fill)]
