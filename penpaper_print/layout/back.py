"""Back matter: the hints and the solutions."""

from collections.abc import Mapping

from ..drawing.marks import Link
from ..drawing.style import set_text
from ..spec.book import PuzzleSection
from .body import Body
from .cards import Arranger
from .content import Content, puzzle_anchor
from .flow import Block, Flow, stack
from .headings import subheading, title_block
from .openers import bookmark
from .tags import Tags
from .typeset import Span, baseline, set_lines

_MOST_SOLUTIONS = 12


def has_hints(content: Content) -> bool:
    return content.book.settings.hints and any(content.hint(slot) for slot, _ in content.made.items)


def has_solutions(content: Content) -> bool:
    book = content.book
    extras = any(section.kind.key_extras(section.options) for section in book.puzzle_sections)
    return book.solutions != "none" and (bool(content.solutions) or extras)


def _open(content: Content, flow: Flow, name: str, title: str) -> list[Block]:
    book = content.book
    flow.end_page()
    flow.section, flow.copy = content.book.templates.label(name), None
    if book.is_bound and book.opens_right and not book.settings.is_class_set:
        flow.turn_to(right=True)
    flow.open_page(headed=False)
    return [
        bookmark(name, flow.section),
        title_block(title, book.style, flow.width, 2.3 if book.is_bound else 1.9),
    ]


def _parts(content: Content) -> list[tuple[PuzzleSection, str]]:
    """The puzzle sections, each with the heading that it needs in the back matter, if any."""
    sections = content.book.puzzle_sections
    headings = [section.heading for section in sections]
    several = len(set(headings)) > 1
    return [
        (section, heading if several and heading != before else "")
        for section, heading, before in zip(sections, headings, ["", *headings])
    ]


def hints(content: Content, flow: Flow) -> None:
    style, size = content.book.style, content.book.style.note_size
    blocks = [
        *_open(content, flow, "hints", content.book.templates.label("hints")),
        Block(size * 0.5, keep_with_next=True),
    ]
    for section, heading in _parts(content):
        slots = [
            slot
            for slot, _ in content.made.items
            if slot.section is section and content.solved_with[slot] is slot
        ]
        labels = {
            slot: f"{slot.copy.code} {slot.number}" if slot.copy else str(slot.number)
            for slot in slots
            if content.hint(slot)
        }
        if heading and labels:
            blocks.append(subheading(heading, style, flow.width))
        indent = max((style.bold.width(label) for label in labels.values()), default=0) * size
        for slot, label in labels.items():
            with section.place.blamed():
                spans = [Span(content.hint(slot) or "", style.regular)]
                entry = stack(
                    set_lines(spans, size, flow.width - indent - size, x=indent + size), size * 0.35
                )
            number = set_text(indent, baseline(size), label, style.bold, size, align="right")
            blocks.append(
                entry._replace(
                    marks=(*number, *entry.marks, Link(0, 0, indent, size * 1.3, puzzle_anchor(slot)))
                )
            )
    flow.pour(blocks)


def solutions(content: Content, flow: Flow, tags: Tags, pages: Mapping[str, int]) -> None:
    book, style = content.book, content.book.style
    title = book.templates.label("key" if book.settings.is_class_set else "solutions")
    if book.solutions == "separate" and book.title:
        title = f"{book.title}: {title}"
    above = _open(content, flow, "solutions", title) if content.solutions else [bookmark("solutions", title)]
    body = Body(content, flow, tags, pages)
    for section, heading in _parts(content):
        if not (cards := content.solution_cards(section)):
            continue
        if heading:
            above += [subheading(heading, style, flow.width), bookmark(f"solutions {section.id}", heading, 1)]
        with section.place.blamed():
            arranger = Arranger(cards, tags, flow.width, style.small_size)
            # Room is left for a heading, so that the first page holds as many as the others.
            room = flow.height - stack(above).height - (arranger.gap if above else 0)
            plan, _ = arranger.comfortable(room, min(max(len(cards), 4), _MOST_SOLUTIONS))
            if plan.ease < 1:
                plan = arranger.plan(1, flow.height)
            if plan.ease >= 1:
                rows = [row for page in arranger.rows(plan, len(cards), pages) for row in page]
                flow.pour(
                    [*above, rows[0]._replace(before=arranger.gap * (0.4 if heading else 1)), *rows[1:]]
                )
            elif body.can_spill(arranger, room):
                for card in cards:
                    if not flow.at_top:
                        flow.end_page()
                    body.spill(arranger, card, above)
                    above = []
            else:
                raise arranger.too_many(1, flow.height)
        above = []
    for section in book.puzzle_sections:
        with section.place.blamed():
            for extra in section.kind.key_extras(section.options):
                body.extra(extra, above)
                above = []
