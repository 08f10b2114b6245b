"""What templates are told, and a section's instructions as Markdown."""

import re
from dataclasses import replace
from typing import Any

from penpaper_print.contract.base import GameKind
from penpaper_print.core import limits
from penpaper_print.core.errors import PenpaperError, Place
from penpaper_print.core.units import Size
from penpaper_print.text.messages import Text, say

from .book import Book
from .parts import KindSection, PuzzleSection, SheetSection
from .section_keys import INSTRUCTION_MODES
from .slots import PuzzleSlot
from .templates import Templates

_DATE_FORMS = {"date": "long", "weekday": "EEEE", "day": "d", "month": "LLLL", "year": "y"}


def book_values(book: Book) -> dict[str, Any]:
    settings = book.settings
    values: dict[str, Any] = {
        key: getattr(settings, key) or "" for key in ("title", "subtitle", "author", "isbn")
    }
    return {"book": values | {"puzzles": sum(section.count for section in book.puzzle_sections)}}


def instructions_place(book: Book, section: KindSection) -> Place:
    """Where the user wrote these instructions; the section, if they are ours."""
    if section.instructions not in INSTRUCTION_MODES:
        return section.instructions_place
    own = book.templates.place(_template_name(section))
    return own if own.file else section.place


def instructions_text(book: Book, section: KindSection, brief: bool) -> str:
    name, own = _template_name(section), section.instructions not in INSTRUCTION_MODES
    if not own and not book.templates.has(name):
        return ""
    options = section.options.model_dump(mode="json", by_alias=True)
    options |= {key: value for key, value in section.options.recipe().items() if key == "accents"}
    sizes = {key: value for key, value in section.options if isinstance(value, Size)}
    values = {
        **book_values(book),
        **{f"{key}_{side}": length for key, size in sizes.items() for side, length in size._asdict().items()},
        **options,
        **book.style.words.plain(section.kind.facts(section.options)),
        "options": options,
        "title": section.heading,
        "count": section.count if isinstance(section, PuzzleSection) else 0,
        "own_puzzles": isinstance(section, PuzzleSection) and bool(section.own),
        "unlike_game": book.style.words.plain(_unlike_game(book, section)),
        "brief": brief,
        "short_cells": book.style.words.short_cells,
        "has_hints": book.settings.hints,
    }
    if not own:
        return book.templates.render(name, values)
    try:
        return book.templates.render_text(section.instructions, values)
    except PenpaperError as error:
        problems = (
            section.instructions_place.claim(replace(problem, line=None)) for problem in error.problems
        )
        raise PenpaperError(*problems) from None


def caption_text(templates: Templates, slot: PuzzleSlot, difficulty: str | None) -> str | None:
    """The heading that `caption` gives a puzzle; None without that key."""
    showing, words, day = slot.section.showing, templates.words, slot.date
    if showing.caption is None:
        return None
    if braces := re.search(r"(?<!\{)\{(number|title|kind|difficulty|date)\}(?!\})", showing.caption):
        cause = f"a value stands in two pairs of braces; write {{{{ {braces[1]} }}}}"
        raise PenpaperError(showing.caption_place.problem(cause))
    values = {
        "number": slot.number,
        "title": slot.title or slot.section.title,
        "kind": words(slot.section.kind.heading(slot.options)),
        "difficulty": words(say(f"book.{difficulty}")) if difficulty else "",
        **{name: words.day(day, form) if day else "" for name, form in _DATE_FORMS.items()},
    }
    try:
        text = templates.render_text(showing.caption, values, plain=True)
    except PenpaperError as error:
        raise PenpaperError(*(showing.caption_place.problem(one.message) for one in error.problems)) from None
    if showing.caption.strip() and not text.strip() and "{%" not in showing.caption:
        cause = f"this leaves puzzle {slot.number} with no heading; `date` needs `dates`, and `title` a title"
        raise PenpaperError(showing.caption_place.problem(cause))
    if len(text) > limits.TITLE_LETTERS:
        cause = f"puzzle {slot.number} gets a heading past the limit of {limits.TITLE_LETTERS} letters; shorten it"
        raise PenpaperError(showing.caption_place.problem(cause))
    return " ".join(text.split())


def _template_name(section: KindSection) -> str:
    lesson = section.kind.lesson(section.options)
    return f"{section.kind.family}s/{section.kind.name}{f'-{lesson}' if lesson else ''}.md"


def _unlike_game(book: Book, section: KindSection) -> list[Text]:
    """The first page of a game that states its rules is the one that a reader goes by."""
    for other in (one for one in book.sections if isinstance(one, SheetSection)):
        kind, options = other.kind, other.options
        is_rules = isinstance(kind, GameKind) and not kind.lesson(options) and not kind.is_diagram(options)
        if is_rules and kind.name == section.kind.name:
            return list(section.kind.unlike_game(section.options, options))
    return []
