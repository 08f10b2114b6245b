"""What a PNG or a JPEG says of itself, and where its pixels are. A damaged one raises an error, of any class."""

import struct
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from . import _pdfium
from ._later import Later, in_javascript

_PNG = b"\x89PNG\r\n\x1a\n"
MODES = ("", "L", "LA", "RGB", "RGBA")
"""By the number of bands."""
_PNG_SORTS = {
    0: (1, (1, 2, 4, 8, 16)),
    2: (3, (8, 16)),
    3: (1, (1, 2, 4, 8)),
    4: (2, (8, 16)),
    6: (4, (8, 16)),
}
"""Samples to a pixel, and the bits that one may have."""
_FRAMES = (0xC0, 0xC1, 0xC2, 0xC9, 0xCA)
_SCAN, _EXIF, _PROFILE = 0xDA, 0xE1, 0xE2
_LARGEST_PROFILE = 16_000_000


class Stored(NamedTuple):
    mode: str
    size: tuple[int, int]
    pixels: Later
    profile: bytes
    exif: bytes


def read(data: bytes) -> Stored:
    if not data.startswith((_PNG, b"\xff\xd8\xff")):
        raise OSError("no PNG or JPEG")
    stored = _png(data) if data.startswith(_PNG) else _jpeg(data)
    if not all(stored.size):
        raise OSError("no pixels")
    return stored


def _chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    at, name = len(_PNG), b""
    while at + 8 <= len(data) and name != b"IEND":
        length, name = struct.unpack_from(">I4s", data, at)
        body, at = data[at + 8 : at + 8 + length], at + 12 + length
        if name in (b"IHDR", b"PLTE", b"tRNS") and not data[:at].endswith(_chunk(name, body)):
            raise OSError("a wrong checksum")
        yield name, body


def _chunk(name: bytes, body: bytes) -> bytes:
    return struct.pack(">I4s", len(body), name) + body + struct.pack(">I", zlib.crc32(name + body))


def _png(data: bytes) -> Stored:
    found = list(_chunks(data))
    chunks, packed = dict(found), b"".join(body for name, body in found if name == b"IDAT")
    width, height, depth, sort, _, _, interlaced = struct.unpack(">IIBBBBB", chunks[b"IHDR"])
    samples, depths = _PNG_SORTS[sort]
    if depth not in depths:
        raise OSError("an unknown depth")
    palette = chunks[b"PLTE"].ljust(768, b"\0") if sort == 3 else b""
    clear = chunks.get(b"tRNS", b"") if sort < 4 else b""
    bands = (3 if palette else samples) + bool(clear)
    pixels = Later(_png_pixels, packed, palette, clear, width, height, samples, depth, bands, interlaced)
    try:
        packed_profile = chunks.get(b"iCCP", b"").partition(b"\0")[2][1:]
        profile = zlib.decompressobj().decompress(packed_profile, _LARGEST_PROFILE)
    except zlib.error:
        profile = b""
    return Stored(MODES[bands], (width, height), pixels, profile, chunks.get(b"eXIf", b""))


def _png_pixels(packed: bytes, palette: bytes, clear: bytes, *shape: int) -> bytes:
    width, height, samples, depth, *_ = shape
    most = (width * samples * depth // 8 + 8) * (height + 8)  # with room for each row's first byte
    rows = zlib.decompressobj().decompress(packed, most)
    return in_javascript("fromPng", rows, palette, clear, *shape)


def png_of(data: bytes, width: int, height: int, bands: int, level: int) -> bytes:
    step = width * bands
    rows = b"".join(b"\0" + data[at : at + step] for at in range(0, len(data), step))
    head = struct.pack(">IIBB3x", width, height, 8, (0, 4, 2, 6)[bands - 1])
    return _PNG + _chunk(b"IHDR", head) + _chunk(b"IDAT", zlib.compress(rows, level)) + _chunk(b"IEND", b"")


def _jpeg(data: bytes) -> Stored:
    segments: list[tuple[int, bytes]] = []
    at = 2
    while (marker := data[(at := data.index(b"\xff", at) + 1)]) != _SCAN:
        if marker not in (0, 0xFF):
            end = at + 1 + struct.unpack_from(">H", data, at + 1)[0]
            segments.append((marker, data[at + 3 : end]))
            at = end

    def after(marker: int, start: bytes) -> list[bytes]:
        return [body[len(start) :] for one, body in segments if one == marker and body.startswith(start)]

    frame = next(body for marker, body in segments if marker in _FRAMES)
    depth, height, width, inks = struct.unpack_from(">BHHB", frame)
    if depth != 8 or inks not in (1, 3, 4):
        raise OSError("an unknown sort of JPEG")
    profile = b"".join(part[2:] for part in sorted(after(_PROFILE, b"ICC_PROFILE\0")))
    # PDFium gives no inks, only the colours that they make.
    of_inks, of_colours = (profile, b"") if inks == 4 else (b"", profile)
    pixels = Later(_jpeg_pixels, data, at, width, height, inks, of_inks)
    exif = b"".join(after(_EXIF, b"Exif\0\0")[:1])
    return Stored(MODES[min(inks, 3)], (width, height), pixels, of_colours, exif)


def _jpeg_pixels(data: bytes, scan: int, width: int, height: int, inks: int, profile: bytes) -> bytes:
    if data.find(b"\xff\xd9", scan) < 0:  # PDFium would make up the rest
        raise OSError("cut short")
    return _pdfium.decoded(data, width, height, inks, profile)
