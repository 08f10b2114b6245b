"""The pages of a PDF as pictures."""

import io
import struct
import zlib
from collections.abc import Iterator

import pypdfium2
from pypdfium2 import raw

_USUAL_DPI, _USUAL_PIXELS_A_SIDE = 300, 8000
"""Where no resolution is asked for, a poster gets less."""


def paint_png(pdf: bytes, page: int = 0, dpi: float | None = None) -> bytes:
    with pypdfium2.PdfDocument(pdf) as document:
        return _painted(document[page], dpi, False)


def paint_quickly(pdf: bytes, dpi: float) -> bytes:
    """The first page for a screen. It needs no Pillow, which a browser lacks, and spends little on packing."""
    with pypdfium2.PdfDocument(pdf) as document:
        bitmap = document[0].render(
            scale=dpi / 72, rev_byteorder=True, force_bitmap_format=raw.FPDFBitmap_BGR
        )
    data, width, height = bytes(bitmap.buffer), bitmap.width, bitmap.height
    rows = b"".join(
        b"\0" + data[at : at + 3 * width] for at in range(0, height * bitmap.stride, bitmap.stride)
    )
    chunks = (
        b"IHDR" + struct.pack(">IIB4B", width, height, 8, 2, 0, 0, 0),
        b"IDAT" + zlib.compress(rows, 1),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )


def paint_pngs(pdf: bytes, dpi: float | None, is_clear: bool) -> Iterator[bytes]:
    """`is_clear` leaves the paper transparent."""
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            yield _painted(page, dpi, is_clear)
            page.close()


def _painted(page: pypdfium2.PdfPage, dpi: float | None, is_clear: bool) -> bytes:
    scale = dpi / 72 if dpi else min(_USUAL_DPI / 72, _USUAL_PIXELS_A_SIDE / max(page.get_size()))
    # PDFium rounds a size up, and 792 * (300 / 72) is a hair over 3300.
    picture = page.render(
        scale=scale * (1 - 1e-7), fill_color=(255, 255, 255, 0 if is_clear else 255)
    ).to_pil()
    stream = io.BytesIO()
    picture.save(stream, "PNG", dpi=(scale * 72, scale * 72), compress_level=3)
    return stream.getvalue()


def page_sizes(pdf: bytes) -> list[tuple[float, float]]:
    with pypdfium2.PdfDocument(pdf) as document:
        return [document.get_page_size(page) for page in range(len(document))]
