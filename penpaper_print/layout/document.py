"""The whole book in order. It is laid out again only if its gutter, or the width of its page numbers, grows."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from penpaper_print.core.errors import PenpaperError, Place, Problem
from penpaper_print.core.names import counted, listed
from penpaper_print.drawing.figure import Listing, Note
from penpaper_print.drawing.marks import Anchor, Page
from penpaper_print.spec.book import Book
from penpaper_print.spec.copies import Copy
from penpaper_print.spec.instructions import book_values
from penpaper_print.spec.parts import Part
from penpaper_print.text.messages import say

from .blocks import bookmark
from .body import Body
from .cards.card import Card
from .content import Content
from .flow import Flow, Leaf
from .furniture import furnished
from .geometry import Frame, frame_for
from .matter.contents import Entry, contents, entries_of
from .matter.hints import has_hints, hints
from .matter.notes_pages import notes_pages
from .matter.solutions import has_solutions, solutions
from .matter.title_page import copyright_page, title_page
from .plans import Plans
from .turns import Turn, TurnMaker, is_cut_apart

ZINE_PAGES = 8
_MOST_PADDING = 16

_PARTED = (
    "the list of {} has no room beside its grid, and stands on the next page; "
    "shorten it, set `pick` or a smaller `size`, or use a larger page"
)
_OVERLEAF = (
    "the clues of {} run on overleaf, out of sight of the grid; use a larger page or fewer or shorter clues"
)


class Laid(NamedTuple):
    pages: Sequence[Page]
    key_pages: Sequence[Page]  # the separate solutions, if any
    page_of: Mapping[str, int]  # of each anchor, in its own file
    warnings: list[Problem]


def lay_out(content: Content, lazily: bool = False) -> Laid:
    """`lazily` leaves each page's headings and furniture until it is asked for, as for a preview."""
    book = content.book
    key_is_bound = book.is_bound and not book.settings.is_class_set
    # `most` never falls, so a book on the edge between two gutters keeps the wider one, and the loop ends.
    most, digits, dense = 0, len(str(max(10, len(content.puzzles) // len(book.copies)))), False
    with book.place("").blamed():
        while True:
            frame, key_frame = (
                frame_for(book.settings, book.style, most, bound) for bound in (book.is_bound, key_is_bound)
            )
            flow, key = (Flow(one.width, one.height, one.head) for one in (frame, key_frame))
            parted = _one_pass(content, flow, key, int("8" * digits), dense)
            if (fault := _too_long(book, len(flow.leaves))) and not dense:
                dense = True
                continue
            if fault:
                raise PenpaperError(book.place("print").problem(fault))
            most = max(most, len(flow.leaves), len(key.leaves))
            if not book.is_bound or (
                len(str(most)) <= digits and frame == frame_for(book.settings, book.style, most, True)
            ):
                laid = _finished(book, flow, frame, key, key_frame, parted)
                return laid if lazily else laid._replace(pages=laid.pages[:], key_pages=laid.key_pages[:])
            digits = max(digits, len(str(most)))


def _finished(
    book: Book, flow: Flow, frame: Frame, key: Flow, key_frame: Frame, parted: list[Problem]
) -> Laid:
    warnings = parted + _pad(book, flow)
    page_of = _anchors(flow.leaves) | _anchors(key.leaves)
    pages, key_pages = (
        furnished(one.leaves, own, book.style, book.templates, book_values(book), page_of)
        for one, own in ((flow, frame), (key, key_frame))
    )
    return Laid(pages, key_pages, page_of, warnings)


def _anchors(leaves: list[Leaf]) -> dict[str, int]:
    return {
        mark.name: number
        for number, leaf in enumerate(leaves, 1)
        for mark in leaf.marks
        if isinstance(mark, Anchor)
    }


def _one_pass(content: Content, flow: Flow, key: Flow, widest_page: int, dense: bool) -> list[Problem]:
    """Returns warnings."""
    book, settings = content.book, content.book.settings
    maker, plans = TurnMaker(content, flow, widest_page), Plans(book, flow, dense)
    packs = groupby((slot for slot in book.slots if not is_cut_apart(slot, book)), lambda slot: slot.copy)
    copies = {copy: list(maker.of_copy(list(slots))) for copy, slots in packs}
    cut_apart = list(maker.of_cut_apart([slot for slot in book.slots if is_cut_apart(slot, book)]))
    everyones = [turn for turns in (*copies.values(), cut_apart) for turn in turns]
    plans.make(everyones)
    body = Body(content, flow, plans, everyones)
    for copy, turns in copies.items():
        if settings.duplex or book.is_bound:
            flow.turn_to(right=True)
        flow.copy, first, body.previous = copy, len(flow.leaves), None
        if book.is_bound and settings.title:
            title_page(content, flow, copy)
        if book.is_bound and (settings.printer.is_press or settings.copyright or settings.isbn):
            copyright_page(book, flow)
        for parts in (book.front, book.body, book.back):
            if parts is book.body and book.is_bound:
                opening = next(turn for turn in turns if turn.part in parts)
                _contents(
                    content,
                    flow,
                    copy,
                    widest_page,
                    {turn.part for turn in turns if turn.explained},
                    on_right=body.is_out_of_step(opening),
                )
            for turn in (turn for turn in turns if turn.part in parts):
                body.put(turn)
            if parts is book.body and not copy:
                _answers(content, flow, key, plans, widest_page)
        if copy:
            name = f"{copy.name} ({copy.code})" if copy.name else copy.code
            flow.leaves[first].marks[:0] = bookmark(f"copy {copy.number}", name).marks
    if cut_apart:
        _put_cut_apart(cut_apart, body, flow, blank_backs=settings.duplex and bool(copies))
    if settings.is_class_set:
        _answers(content, key, key, plans, widest_page)
    # A list of words belongs with its grid. Clues often can't be, and nobody minds so long as they face it.
    words = {card for card in plans.parted if _has_words(card.figure.notes)}
    return _warnings(everyones, words, _PARTED) + _warnings(
        everyones, body.filler.overleaf - words, _OVERLEAF
    )


def _put_cut_apart(turns: list[Turn], body: Body, flow: Flow, blank_backs: bool) -> None:
    """After packs that are printed on both sides, cards must have nothing on their backs."""
    flow.turn_to(right=blank_backs or flow.next_is_right)
    flow.copy, first = None, len(flow.leaves)
    for turn in turns:
        body.put(turn)
    if blank_backs:
        flow.leaves[first:] = [side for leaf in flow.leaves[first:] for side in (leaf, Leaf())][:-1]


def _warnings(turns: list[Turn], cards: set[Card], fault: str) -> list[Problem]:
    """One for each section that has some of the cards."""
    names: dict[Place, dict[str, None]] = {}
    for turn in turns:
        for card in (card for card in turn.cards if card in cards):
            names.setdefault(turn.section.place, {})[card.name] = None
    return [
        place.problem(fault.format(listed([*found[:3], *[f"{len(found) - 3} more"] * (len(found) > 3)])))
        for place, found in zip(names, map(list, names.values()))
    ]


def _answers(content: Content, flow: Flow, key: Flow, plans: Plans, widest_page: int) -> None:
    book = content.book
    opens_right = bool(flow.rise) and book.settings.open_right is True and not plans.dense
    if has_hints(content):
        flow.turn_to(right=opens_right or flow.next_is_right)
        hints(content, flow)
    if has_solutions(content):
        flow = key if book.solutions == "separate" else flow
        flow.turn_to(right=opens_right or flow.next_is_right)
        solutions(content, flow, Plans(book, flow, plans.dense), widest_page)


def _has_words(notes: Sequence[Note]) -> bool:
    return any(isinstance(note, Listing) and not note.heading for note in notes)


def _contents(
    content: Content, flow: Flow, copy: Copy | None, widest_page: int, explained: set[Part], on_right: bool
) -> None:
    book, settings, words = content.book, content.book.settings, content.book.style.words
    entries = entries_of(content, book.body, explained)
    if has_hints(content) and not copy:
        entries.append(Entry("hints", words(say("book.hints"))))
    if has_solutions(content) and book.solutions == "back":
        entries.append(Entry("solutions", words(say("book.solutions"))))
    entries += entries_of(content, book.back, explained)
    usual = sum(entry.is_named for entry in entries) > 1 and settings.print != "zine" and not copy
    if entries and (usual if settings.contents is None else settings.contents):
        flow.turn_to(right=on_right or flow.next_is_right)
        contents(entries, book.style, flow, widest_page)


def _too_long(book: Book, pages: int) -> str:
    settings, printer = book.settings, book.settings.printer
    fewer = "lower `count` or `pages`, raise `per_page`"
    if printer.is_press and pages > (limit := printer.page_limit(settings.trim, settings.stock)):
        return (
            f"this book has {counted(pages, 'page')}, and {printer.name} binds at most {limit} at this size and "
            f"stock; {fewer} or `solutions_per_page`, or split it in two"
        )
    if settings.print == "zine" and (each := -(-pages // len(book.copies))) > ZINE_PAGES:
        return f"a zine has {ZINE_PAGES} pages, and this needs {each}; {fewer}, or set `solutions: separate`"
    return ""


def _pad(book: Book, flow: Flow) -> list[Problem]:
    """A press wants an even number of pages, and not too few."""
    printer, place, pages = book.settings.printer, book.place("print"), len(flow.leaves)
    if not printer.is_press:
        return []
    least = printer.least_pages(book.settings.stock)
    short = f"this book has {counted(pages, 'page')}, and {printer.name} needs {least} or more"
    more = "raise `count`, lower `per_page`, or add a section"
    if least - pages > min(_MOST_PADDING, least // 2):
        raise PenpaperError(place.problem(f"{short}; {more}"))
    if least - pages > 1:
        notes_pages(least - pages, book.style, flow)
        return [
            place.problem(f"{short}, so it ends in {least - pages} pages for notes; to fill them, {more}")
        ]
    flow.turn_to(right=True)
    return []
