"""What is really on a PDF's pages, as PDFium sees it."""

import ctypes
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

import pypdfium2
from pypdfium2 import raw

from penpaper_print.core import printers
from penpaper_print.core.paper import PageSize
from penpaper_print.core.units import INCH

from .slivers import LEAST_LENGTH, Loop, Point, thinnest

Box = tuple[float, float, float, float]
"""Left, top, right and bottom, in points from the top left corner."""

_PIXELS_PER_POINT = 2
_MOST_PIXELS_A_SIDE = 4000
_MASK_PIXELS_A_SIDE = 1000
_BLEED = printers.BLEED * INCH
_SLACK = 0.5
"""Points by which a shape may miss an edge that it is meant to lie on."""
_NEUTRAL = 4
"""Of 255: how far apart red, green and blue may be in a grey that came from CMYK, Lab or a spot colour."""
_DEEPEST_FORM = 30
_MOST_SEGMENTS = 100
"""A path that still curves after so many is dots or a drawing, and is read no further."""


@dataclass
class Seen:
    size: PageSize
    annotations: int
    trim: Box | None = None  # the TrimBox, where it says more than the page's size does
    ink: Box | None = None
    runs_off: bool = False  # some shape or picture would, if the page has bleed
    ink_within: Box | None = None  # without those
    marked_outside: bool = False  # lines or words beyond the TrimBox and its bleed
    text: Box | None = None
    smallest_type: float = math.inf
    thinnest_line: float = math.inf
    palest_grey: float = 1.0
    lowest_dpi: float = math.inf
    transparent: bool = False
    unembedded: dict[str, None] = field(default_factory=dict)


def read_page(page: Any, is_right: bool) -> Seen:
    seen = Seen(PageSize(*page.get_size()), raw.FPDFPage_GetAnnotCount(page))
    width, height = seen.size
    shown = _as_shown(page)
    if (declared := page.get_trimbox(fallback_ok=False)) is not None:
        left, top, right, bottom = shown.on_rect(*declared)
        trim = max(left, 0), max(top, 0), min(right, width), min(bottom, height)
        cut = width - (trim[2] - trim[0]), height - (trim[3] - trim[1])
        seen.trim = trim if max(cut) > 1 and cut[0] < width and cut[1] < height else None
    seen.ink = _ink(page, seen.size)
    reader = _Reader(page, seen, is_right)
    reader.walk((raw.FPDFPage_GetObject(page, at) for at in range(raw.FPDFPage_CountObjects(page))), shown, 0)
    if reader.running_off:
        for thing in reader.running_off:
            raw.FPDFPageObj_SetIsActive(thing, False)
        seen.runs_off, seen.ink_within = True, _ink(page, seen.size)
    return seen


def around(one: Box | None, other: Box | None) -> Box | None:
    if one is None or other is None:
        return one or other
    return min(one[0], other[0]), min(one[1], other[1]), max(one[2], other[2]), max(one[3], other[3])


def _reaches_past(box: Box, edges: Box, by: float) -> bool:
    return max(edges[0] - box[0], edges[1] - box[1], box[2] - edges[2], box[3] - edges[3]) > by


def _ink(page: Any, size: PageSize) -> Box | None:
    """From a picture of the page, since clipped and white shapes leave no ink."""
    scale = min(_PIXELS_PER_POINT, _MOST_PIXELS_A_SIDE / max(size))
    bitmap = page.render(
        scale=scale, grayscale=True, draw_annots=False, force_bitmap_format=raw.FPDFBitmap_Gray
    )
    levels, width, stride = bytes(bitmap.buffer), bitmap.width, bitmap.stride
    blank = b"\xff" * width
    if not (rows := _inked(bitmap.height, lambda y: not levels.startswith(blank, y * stride))):
        return None
    top, bottom = rows
    blank = b"\xff" * (bottom - top)
    left, right = _inked(width, lambda x: levels[top * stride + x : bottom * stride : stride] != blank) or (
        0,
        0,
    )
    return (left + 1) / scale, (top + 1) / scale, (right - 1) / scale, (bottom - 1) / scale


def _inked(count: int, has_ink: Callable[[int], bool]) -> tuple[int, int] | None:
    """The first row or column with ink, and the one after the last. Only the margins are read."""
    if (first := next(filter(has_ink, range(count)), None)) is None:
        return None
    return first, next(filter(has_ink, reversed(range(count)))) + 1


def _as_shown(page: Any) -> Any:
    """The matrix from the PDF's own space to the page as it is shown: cropped, turned, and from the top left."""
    left, bottom, right, top = page.get_bbox()
    return pypdfium2.PdfMatrix(
        *{
            0: (1, 0, 0, -1, -left, top),
            90: (0, 1, 1, 0, -bottom, -left),
            180: (-1, 0, 0, 1, right, -bottom),
            270: (0, -1, -1, 0, top, right),
        }[page.get_rotation()]
    )


class _Reader:
    def __init__(self, page: Any, seen: Seen, is_right: bool) -> None:
        self.page, self.seen = page, seen
        left, top, right, bottom = seen.trim or (_BLEED, _BLEED, *(side - _BLEED for side in seen.size))
        # Nothing runs off at the spine: what lies there is in the gutter.
        self.cut: Box = (-math.inf, top, right, bottom) if is_right else (left, top, math.inf, bottom)
        self.bleeds = seen.ink is not None and _reaches_past(seen.ink, self.cut, _SLACK)
        self.running_off: list[Any] = []
        self.fonts: dict[int, bool] = {}
        self.matrix, self.number = raw.FS_MATRIX(), ctypes.c_float()
        self.sides = [ctypes.c_float() for _ in range(4)]
        self.channels = [ctypes.c_uint() for _ in range(4)]

    def walk(self, objects: Iterator[Any], outer: Any, depth: int) -> None:
        for thing in objects:
            raw.FPDFPageObj_GetMatrix(thing, self.matrix)
            matrix = pypdfium2.PdfMatrix.from_raw(self.matrix).multiply(outer)
            self.seen.transparent |= bool(raw.FPDFPageObj_HasTransparency(thing))
            kind = raw.FPDFPageObj_GetType(thing)
            is_art = kind not in (raw.FPDF_PAGEOBJ_TEXT, raw.FPDF_PAGEOBJ_FORM)
            if self.bleeds and is_art and _reaches_past(self.bounds(thing, outer), self.cut, _SLACK):
                self.running_off.append(thing)
            if kind == raw.FPDF_PAGEOBJ_TEXT:
                self.text(thing, matrix, outer)
            elif kind == raw.FPDF_PAGEOBJ_PATH:
                self.path(thing, matrix, outer)
            elif kind == raw.FPDF_PAGEOBJ_IMAGE:
                self.image(thing, matrix)
            elif kind == raw.FPDF_PAGEOBJ_FORM and depth < _DEEPEST_FORM:
                count = raw.FPDFFormObj_CountObjects(thing)
                self.walk(
                    iter([raw.FPDFFormObj_GetObject(thing, at) for at in range(count)]), matrix, depth + 1
                )

    def bounds(self, thing: Any, outer: Any) -> Box:
        raw.FPDFPageObj_GetBounds(thing, *self.sides)
        box: Box = outer.on_rect(*(side.value for side in self.sides))
        return box

    def paints(self, thing: Any, colour_of: Any) -> bool:
        """Note the colour, and say whether it shows on white paper."""
        if not colour_of(thing, *self.channels):
            return True
        red, green, blue, alpha = (channel.value for channel in self.channels)
        self.seen.transparent |= alpha < 255
        darkest = min(red, green, blue)
        if darkest < 255 and max(red, green, blue) - darkest <= _NEUTRAL:
            self.seen.palest_grey = min(self.seen.palest_grey, 1 - darkest / 255)
        return darkest < 255

    def note_marks(self, box: Box) -> None:
        """Crop marks and a job's name stand beyond the bleed."""
        trim, ink = self.seen.trim, self.seen.ink
        if trim and ink:
            self.seen.marked_outside |= all(_reaches_past(one, trim, _BLEED + 2) for one in (box, ink))

    def text(self, thing: Any, matrix: Any, outer: Any) -> None:
        box = self.bounds(thing, outer)
        mode = raw.FPDFTextObj_GetTextRenderMode(thing)
        if mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE or box[0] == box[2] or box[1] == box[3]:
            return
        self.seen.text = around(self.seen.text, box)
        self.note_marks(box)
        is_outlined = mode == raw.FPDF_TEXTRENDERMODE_STROKE
        self.paints(thing, raw.FPDFPageObj_GetStrokeColor if is_outlined else raw.FPDFPageObj_GetFillColor)
        if self.is_scalable(raw.FPDFTextObj_GetFont(thing)) and raw.FPDFTextObj_GetFontSize(
            thing, self.number
        ):
            size = abs(self.number.value) * math.hypot(matrix.c, matrix.d)
            self.seen.smallest_type = min(self.seen.smallest_type, size)

    def is_scalable(self, font: Any) -> bool:
        """A Type 3 font has no name and no true size; its letters are drawings inside the file."""
        address = ctypes.cast(font, ctypes.c_void_p).value or 0
        if address not in self.fonts:
            name = ctypes.create_string_buffer(256)
            raw.FPDFFont_GetBaseFontName(font, name, len(name))
            self.fonts[address] = bool(name.value)
            if name.value and not raw.FPDFFont_GetIsEmbedded(font):
                self.seen.unembedded[name.value.decode(errors="replace")] = None
        return self.fonts[address]

    def path(self, thing: Any, matrix: Any, outer: Any) -> None:
        filled, stroked = ctypes.c_int(), ctypes.c_int()
        raw.FPDFPath_GetDrawMode(thing, filled, stroked)
        seen = self.seen
        fills = bool(filled.value) and self.paints(thing, raw.FPDFPageObj_GetFillColor)
        if stroked.value and self.paints(thing, raw.FPDFPageObj_GetStrokeColor):
            raw.FPDFPageObj_GetStrokeWidth(thing, self.number)
            scale = math.sqrt(abs(matrix.a * matrix.d - matrix.b * matrix.c))
            seen.thinnest_line = min(seen.thinnest_line, self.number.value * scale)
            if seen.trim:
                self.note_marks(self.bounds(thing, outer))
        elif fills:
            left, top, right, bottom = self.bounds(thing, outer)
            if math.hypot(right - left, bottom - top) >= LEAST_LENGTH:
                loops = list(self.loops(thing, matrix))
                even_odd = filled.value == raw.FPDF_FILLMODE_ALTERNATE
                seen.thinnest_line = min(seen.thinnest_line, thinnest(loops, even_odd))

    def loops(self, path: Any, matrix: Any) -> Iterator[Loop]:
        points: list[Point] = []
        x, y, curved = self.sides[0], self.sides[1], False
        for at in range(raw.FPDFPath_CountSegments(path)):
            segment = raw.FPDFPath_GetPathSegment(path, at)
            kind = raw.FPDFPathSegment_GetType(segment)
            if kind == raw.FPDF_SEGMENT_MOVETO and points:
                yield Loop(points, curved)
                points, curved = [], False
            curved |= kind == raw.FPDF_SEGMENT_BEZIERTO
            if curved and at > _MOST_SEGMENTS:
                return
            raw.FPDFPathSegment_GetPoint(segment, x, y)
            points.append(matrix.on_point(x.value, y.value))
        if points:
            yield Loop(points, curved)

    def image(self, thing: Any, matrix: Any) -> None:
        width, height = ctypes.c_uint(), ctypes.c_uint()
        raw.FPDFImageObj_GetImagePixelSize(thing, width, height)
        across, down = math.hypot(matrix.a, matrix.b), math.hypot(matrix.c, matrix.d)
        for pixels, points in ((width.value, across), (height.value, down)):
            if pixels > 1 and points:
                self.seen.lowest_dpi = min(self.seen.lowest_dpi, pixels * 72 / points)
        if width.value == height.value == 1 and max(across, down) >= LEAST_LENGTH:  # TeX draws rules so
            self.seen.thinnest_line = min(self.seen.thinnest_line, across, down)
        self.seen.transparent = self.seen.transparent or _has_mask(
            self.page, thing, width.value, height.value
        )


def _has_mask(page: Any, image: Any, width: int, height: int) -> bool:
    """PDFium does not report an image's own mask, but applies it when it renders the image.

    A slanted image is rendered with clear corners, mask or no mask, so it is set upright meanwhile.
    """
    placed, facts = raw.FS_MATRIX(), raw.FPDF_IMAGEOBJ_METADATA()
    raw.FPDFImageObj_GetImageMetadata(image, page, facts)
    if facts.bits_per_pixel == 1 and facts.colorspace == raw.FPDF_COLORSPACE_UNKNOWN:
        return False  # a stencil, which paints like a letter
    across, down = (min(max(side, 8), _MASK_PIXELS_A_SIDE) for side in (width, height))
    raw.FPDFPageObj_GetMatrix(image, placed)
    raw.FPDFPageObj_SetMatrix(image, raw.FS_MATRIX(across, 0, 0, down, 0, 0))
    handle = raw.FPDFImageObj_GetRenderedBitmap(page.pdf, page, image)
    raw.FPDFPageObj_SetMatrix(image, placed)
    if not handle:
        return False
    bitmap = pypdfium2.PdfBitmap.from_raw(handle)
    return bitmap.format == raw.FPDFBitmap_BGRA and bool(bytes(bitmap.buffer)[3::4].strip(b"\xff"))
