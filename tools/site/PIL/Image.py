"""A picture of one byte a sample: L, LA, RGB or RGBA."""

import struct
from collections.abc import Callable, Sequence
from enum import Enum
from typing import Any, BinaryIO

from . import _files
from ._later import Later, in_javascript

Size = tuple[int, int]
Box = tuple[float, float, float, float]


class DecompressionBombError(Exception): ...


class Resampling(Enum):
    NEAREST = "nearest"
    BOX = "box"
    BICUBIC = "bicubic"
    LANCZOS = "lanczos"


class Image:
    def __init__(self, mode: str, size: Size, pixels: Later) -> None:
        self.mode, self.size, self.pixels = mode, size, pixels
        self.width, self.height = size
        self.info: dict[str, bytes] = {}

    @property
    def has_transparency_data(self) -> bool:
        return self.mode.endswith("A")

    def through(self, name: str, *values: Any, other: "Image | None" = None) -> Later:
        """A function of ../pixels/, applied to this picture."""
        buffers = (self.pixels, other.pixels) if other else (self.pixels,)
        return Later(in_javascript, name, *buffers, *self.size, len(self.mode), *values)

    def load(self) -> None:
        """Fails if the file is damaged."""
        Later(_nothing, self.pixels).get()

    def tobytes(self) -> bytes:
        return self.pixels.get()

    def _picked(self, mode: str, order: list[int]) -> "Image":
        return Image(mode, self.size, self.through("picked", self.width * len(self.mode), order))

    def convert(self, mode: str) -> "Image":
        if mode == self.mode:
            return Image(mode, self.size, self.pixels)
        if mode == "L" and self.mode.startswith("RGB"):
            return Image(mode, self.size, self.through("grey"))
        bands = self.mode.replace("L", "R")
        return self._picked(
            mode, [bands.find(band) if band == "A" else max(0, bands.find(band)) for band in mode]
        )

    def getchannel(self, band: str) -> "Image":
        return self._picked("L", [self.mode.index(band)])

    def split(self) -> tuple["Image", ...]:
        return tuple(map(self.getchannel, self.mode))

    def putalpha(self, alpha: "Image") -> None:
        self.mode, self.pixels = self.mode + "A", self.through("withAlpha", other=alpha)

    def point(self, table: Callable[[int], float] | Sequence[int]) -> "Image":
        levels = [round(table(level)) for level in range(256)] * len(self.mode) if callable(table) else table
        return Image(self.mode, self.size, self.through("mapped", levels))

    def crop(self, box: Box | None) -> "Image":
        """`box` lies within the picture."""
        left, top, right, bottom = map(round, box or (0, 0, *self.size))
        return self.walked((right - left, bottom - top), top * self.width + left, 1, self.width)

    def walked(self, size: Size, first: int, across: int, down: int) -> "Image":
        """The pixels that are met from the `first`, by these steps to the next pixel and the next row."""
        return Image(self.mode, size, self.through("walked", *size, first, across, down))

    def resize(
        self, size: Size, resample: Resampling, box: Box | None = None, reducing_gap: float = 0
    ) -> "Image":
        """`reducing_gap` only saves Pillow time."""
        return Image(
            self.mode, size, self.through("resized", *size, resample.value, box or (0, 0, *self.size))
        )

    def reduce(self, factor: int) -> "Image":
        size = -(-self.width // factor), -(-self.height // factor)
        return Image(self.mode, size, self.through("reduced", factor))

    def _numbers(self, name: str, *values: int) -> tuple[int, ...]:
        data = self.through(name, *values).get()
        return struct.unpack(f"={len(data) // 4}I", data)

    def getbbox(self) -> tuple[int, ...] | None:
        return self._numbers("bounds") or None

    def histogram(self) -> list[int]:
        return list(self._numbers("histogram"))

    def getcolors(self, most: int) -> list[tuple[int, tuple[int, ...]]] | None:
        """Of an RGB picture."""
        found = self._numbers("colours", most)
        return [(count, tuple(colour.to_bytes(3))) for colour, count in zip(found[::2], found[1::2])] or None

    def save(
        self, stream: BinaryIO, form: str, quality: int = 75, subsampling: int = 0, compress_level: int = 6
    ) -> None:
        """A JPEG's colours are never subsampled."""
        png = Later(_files.png_of, self.pixels, *self.size, len(self.mode), compress_level)
        stream.write({"PNG": png, "JPEG": self.through("toJpeg", quality)}[form].get())


def _nothing(_: bytes) -> bytes:
    return b""


def _repeated(pixel: bytes, count: int) -> bytes:
    return pixel * count


def open(stream: BinaryIO, formats: Sequence[str]) -> Image:
    stored = _files.read(stream.read())
    picture = Image(stored.mode, stored.size, stored.pixels)
    picture.info = {"icc_profile": stored.profile, "exif": stored.exif}
    return picture


def new(mode: str, size: Size, colour: str) -> Image:
    return Image(mode, size, Later(_repeated, {"white": b"\xff"}[colour] * len(mode), size[0] * size[1]))


def alpha_composite(page: Image, picture: Image) -> Image:
    """The page is opaque."""
    return Image(page.mode, page.size, page.through("under", other=picture))
