"""PDFium has libjpeg and Little CMS inside it, as Pillow has. They are reached through a PDF that holds the picture."""

import io
from collections.abc import Iterator, Sequence
from typing import Any

import pydyf
import pypdfium2

from ._later import in_javascript

_SPACES = {1: "/DeviceGray", 3: "/DeviceRGB", 4: "/DeviceCMYK"}
_STRIP_PIXELS = 200_000
"""In a larger picture PDFium rounds the colours before it applies a profile."""


def decoded(jpeg: bytes, width: int, height: int, inks: int, profile: bytes) -> bytes:
    """Grey, or else RGB."""
    keys = {"Width": width, "Height": height, "Filter": "/DCTDecode"}
    if inks == 4:
        keys["Decode"] = pydyf.Array([1, 0] * 4)  # a JPEG stores its inks inverted
    return b"".join(_pixels_of([(jpeg, keys)], inks, profile, 1 if inks == 1 else 3))


def in_srgb(data: bytes, width: int, inks: int, profile: bytes) -> bytes:
    step = max(1, _STRIP_PIXELS // width) * width * inks
    strips = (data[at : at + step] for at in range(0, len(data), step))
    images = [(strip, {"Width": width, "Height": len(strip) // inks // width}) for strip in strips]
    return b"".join(_pixels_of(images, inks, profile, 3))


def _pixels_of(
    images: Sequence[tuple[bytes, dict[str, Any]]], inks: int, profile: bytes, bands: int
) -> Iterator[bytes]:
    with pypdfium2.PdfDocument(_pdf_of(images, inks, profile)) as document:
        for image in document[0].get_objects():
            bitmap = image.get_bitmap()
            order = [0] * bands if bitmap.n_channels == 1 else [2, 1, 0][:bands]
            shape = bitmap.width, bitmap.height, bitmap.n_channels, bitmap.stride
            yield in_javascript("picked", bytes(bitmap.buffer), *shape, order)


def _pdf_of(images: Sequence[tuple[bytes, dict[str, Any]]], inks: int, profile: bytes) -> bytes:
    document = pydyf.PDF()

    def added(data: bytes, **keys: Any) -> Any:
        document.add_object(stream := pydyf.Stream([data], keys))
        return stream.reference

    space = pydyf.Array(["/ICCBased", added(profile, N=inks)]) if profile else _SPACES[inks]
    named = {
        f"I{at}": added(data, Subtype="/Image", BitsPerComponent=8, ColorSpace=space, **keys)
        for at, (data, keys) in enumerate(images)
    }
    page = {
        "Type": "/Page",
        "Parent": document.pages.reference,
        "Contents": added(" ".join(f"/{name} Do" for name in named).encode()),
        "Resources": pydyf.Dictionary({"XObject": pydyf.Dictionary(named)}),
    }
    document.add_page(pydyf.Dictionary(page))
    document.write(stream := io.BytesIO())
    return stream.getvalue()
