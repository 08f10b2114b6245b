"""A page of a PDF as a picture."""

import io

import pypdfium2

_MOST_PIXELS_A_SIDE = 8000


def paint_png(pdf: bytes, page: int = 0, dpi: float = 300) -> bytes:
    with pypdfium2.PdfDocument(pdf) as document:
        scale = min(dpi / 72, _MOST_PIXELS_A_SIDE / max(document[page].get_size()))
        picture = document[page].render(scale=scale).to_pil()
    stream = io.BytesIO()
    picture.save(stream, "PNG", dpi=(scale * 72, scale * 72), compress_level=3)
    return stream.getvalue()


def page_count(pdf: bytes) -> int:
    with pypdfium2.PdfDocument(pdf) as document:
        return len(document)
