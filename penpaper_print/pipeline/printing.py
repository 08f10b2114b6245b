"""Laid-out pages as the PDFs that the chosen way of printing needs."""

from typing import NamedTuple

from ..core.errors import Problem
from ..layout.content import Content
from ..layout.document import Laid
from ..making.workers import Progress
from ..render.pdf import About, paint_pdf


class Printed(NamedTuple):
    pdfs: dict[str, bytes]  # by the end of the file's name: "", "-solutions", "-cover"
    advice: list[str]
    warnings: list[Problem]


def print_book(content: Content, laid: Laid, progress: Progress) -> Printed:
    book, settings = content.book, content.book.settings
    about = About(book.title, settings.author, settings.language, interactive=settings.print == "home")
    pdfs = {
        "": paint_pdf(
            laid.pages, book.style, about, lambda done: progress("Painting pages", done, len(laid.pages))
        )
    }
    if laid.key_pages:
        pdfs["-solutions"] = paint_pdf(laid.key_pages, book.style, about)
    return Printed(pdfs, [], [])
