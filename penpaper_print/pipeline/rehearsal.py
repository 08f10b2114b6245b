"""Before a long wait, one puzzle of each section is laid out, so that a misfit shows at once."""

from dataclasses import replace

from ..core.errors import PenpaperError
from ..layout.content import Content
from ..layout.document import lay_out
from ..making.items import make_items
from ..making.lock import Lock
from ..making.workers import Workers
from ..spec.book import Book

_WORTH_PUZZLES = 200


def rehearse(book: Book, lock: Lock) -> None:
    """Not with a lock file, whose book is rebuilt without making anything."""
    sections = tuple(
        replace(section, difficulties=section.difficulties[:1])
        for section in book.puzzle_sections
        if section.count > _WORTH_PUZZLES and section.per_page and not section.own
    )
    if lock.shelves or not sections:
        return
    alone = {"layout": "book" if book.is_bound else "sheets", "roster": None, "copies": None, "hints": False}
    short = replace(book, sections=sections, settings=book.settings.model_copy(update=alone))
    try:
        lay_out(Content(short, make_items(short, lock, Workers(), lambda *_: None)))
    except PenpaperError as error:
        # Other faults, such as too few pages, may be the short book's alone.
        keys = {section.per_page_place.key for section in sections}
        if misfits := [problem for problem in error.problems if problem.key in keys]:
            raise PenpaperError(*misfits) from None
