"""The sections of a book, or of one copy of a class set."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..drawing.figure import Listing
from ..drawing.marks import Anchor, Group
from ..kinds.base import Extra, GameKind
from ..making.copies import Copy
from ..spec.book import KindSection, PuzzleSection, Section, SheetSection, TextSection
from . import markdown, openers
from .cards import Arranger, Card, Plan
from .content import Content
from .flow import Block, Flow, stack
from .headings import subheading, title_block
from .notes import pour_notes
from .papers import paper_page
from .prose import Prose
from .tags import Tag, Tags

_MOST_PUZZLES_UNASKED = 6
_MOST_BOARDS_UNASKED = 20


def section_anchor(section: Section) -> str:
    return f"section {section.id}"


def title_of(section: Section) -> str:
    """What the contents call a section. A text with no heading is not listed."""
    if not isinstance(section, TextSection):
        return section.heading
    first = markdown.parse(section.text).children[:1]
    return section.title or (markdown.plain_text(first[0]) if first and first[0].type == "heading" else "")


class Body:
    def __init__(self, content: Content, flow: Flow, tags: Tags, pages: Mapping[str, int]) -> None:
        self.content, self.book, self.style = content, content.book, content.book.style
        self.flow, self.tags, self.pages = flow, tags, pages

    def lay_out(self, copy: Copy | None) -> None:
        book, flow = self.book, self.flow
        self.copy, self.explained = copy, set[str]()
        previous: Section | None = None
        for section in book.sections:
            with section.place.blamed():
                flow.section = title_of(section) or flow.section
                self._turn_page(section, previous)
                is_first = previous is None
                top = (
                    openers.sheet_top(book, copy, flow.width, True) if is_first and not book.is_bound else []
                )
                if not copy or copy.number == 1:
                    top.append(openers.bookmark(section_anchor(section), title_of(section)))
                if isinstance(section, TextSection):
                    self._text(section, top)
                elif isinstance(section, PuzzleSection):
                    self._puzzles(section, self._opening(section, top, is_first))
                elif isinstance(section.kind, GameKind):
                    self._game(section, section.kind, self._opening(section, top, is_first))
                else:
                    self._paper(section, top, is_first)
            previous = section
        flow.end_page()

    def _turn_page(self, section: Section, previous: Section | None) -> None:
        flow, book = self.flow, self.book
        if not book.is_bound and isinstance(previous, TextSection) and flow.room > flow.height * 0.55:
            return
        flow.end_page()
        # A section that only goes on with the same kind, a grade harder say, needs no blank page before it.
        goes_on = (
            isinstance(section, KindSection)
            and isinstance(previous, KindSection)
            and section.kind is previous.kind
        )
        if book.is_bound and book.opens_right and not goes_on and not isinstance(section, TextSection):
            flow.turn_to(right=True)
        flow.open_page(headed=False)

    def _text(self, section: TextSection, top: list[Block]) -> None:
        style, flow = self.style, self.flow
        blocks = Prose(style, flow.width, style.body_size, diagram_height=flow.height).set(section.text)
        if section.title and not section.text.lstrip().startswith("# "):
            below = [blocks[0]._replace(before=style.body_size), *blocks[1:]] if blocks else []
            blocks = [title_block(section.title, style, flow.width), *below]
        flow.pour([*top, *blocks])

    def _opening(self, section: KindSection, top: list[Block], is_first: bool) -> list[Block]:
        """Set the instructions that have a page of their own; return what stands above the first figures."""
        book, flow = self.book, self.flow
        top = [*top, *openers.section_title(book, section, flow.width, is_first)]
        wish = section.instructions
        brief = wish == "brief" or (wish != "full" and (not book.is_bound or book.settings.print == "zine"))
        is_diagram = isinstance(section.kind, GameKind) and section.kind.is_diagram(section.options)
        text = (
            ""
            if wish == "false" or (wish == "auto" and is_diagram)
            else self.content.instructions(section, brief)
        )
        if not text or (wish == "auto" and text in self.explained):
            return top
        self.explained.add(text)
        if brief:
            return [*top, *openers.brief_rules(self.content, section, flow.width)]
        blocks = [*top, *openers.full_rules(self.content, section, flow, flow.room - stack(top).height)]
        share = stack(blocks).height / flow.height
        if share < 0.2 or (share < 0.55 and self._fits_under(section, blocks)):
            return blocks
        flow.pour(blocks)
        flow.end_page()
        return []

    def _fits_under(self, section: KindSection, above: list[Block]) -> bool:
        """Whether a short section can share one page with its instructions, and still be roomy."""
        if isinstance(section, PuzzleSection):
            cards = self.content.puzzle_cards(section, self.copy)
            count = len(cards)
        elif isinstance(section, SheetSection) and isinstance(section.kind, GameKind) and not section.pages:
            cards = [Card.to_write_on(self.content.board(section), Tag(), self.style)]
            count = section.count or section.per_page or 2
        else:
            return False
        if count > (section.per_page or _MOST_PUZZLES_UNASKED):
            return False
        arranger = Arranger(cards, self.tags, self.flow.width, self.style.note_size)
        return arranger.plan(section.per_page or count, self._room_under(above, arranger.gap)).comfort >= 1

    def _plan(
        self, section: KindSection, arranger: Arranger, above: list[Block], most: int
    ) -> tuple[Plan, int]:
        """How the cards share a page with what stands `above`; that goes on a page before them if it must."""
        flow = self.flow

        def plan_in(height: float) -> tuple[Plan, int]:
            if section.per_page:
                return arranger.plan(section.per_page, height), section.per_page
            return arranger.comfortable(height, most)

        plan, per_page = plan_in(self._room_under(above, arranger.gap))
        if plan.ease >= 1 or (
            per_page == 1 and self.can_spill(arranger, self._room_under(above, arranger.gap))
        ):
            return plan, per_page
        plan, per_page = plan_in(flow.height)
        if plan.ease < 1 and not (per_page == 1 and self.can_spill(arranger, flow.height)):
            with (section.per_page_place if section.per_page else section.place).blamed():
                raise arranger.too_many(per_page, flow.height)
        flow.pour(above)
        above.clear()
        flow.end_page()
        return plan, per_page

    def _room_under(self, above: list[Block], gap: float) -> float:
        block = stack(above)
        taken = block.height + (0 if self.flow.at_top else _space_before(above))
        return self.flow.room - taken - (gap if block.height or not self.flow.at_top else 0)

    def can_spill(self, arranger: Arranger, height: float) -> bool:
        return all(
            any(isinstance(note, Listing) for note in card.figure.notes)
            and arranger.fit(card, self.flow.width, height, with_notes=False).unit >= card.least
            for card in arranger.distinct.values()
        )

    def _page_of(self, above: list[Block], rows: list[Block], plan: Plan, room: float, gap: float) -> Block:
        """Rows spread out a little where they leave room, by as much on a short last page as on a full one."""
        spare = max(0.0, room - plan.rows * max(row.height for row in rows) - gap * (plan.rows - 1))
        extra = min(spare / (plan.rows + 0.6), gap * 2.5)
        lead = (gap if stack(above).height else 0) + extra * 0.4
        spread = [
            Block(lead),
            rows[0]._replace(before=0),
            *(row._replace(before=gap + extra) for row in rows[1:]),
        ]
        return stack([*above, *spread], _space_before(above) if stack(above).height else gap)

    def _puzzles(self, section: PuzzleSection, above: list[Block]) -> None:
        cards = self.content.puzzle_cards(section, self.copy)
        self._cards(section, cards, above, min(len(cards), _MOST_PUZZLES_UNASKED))

    def _cards(self, section: KindSection, cards: Sequence[Card], above: list[Block], most: int) -> None:
        flow = self.flow
        arranger = Arranger(cards, self.tags, flow.width, self.style.note_size)
        plan, per_page = self._plan(section, arranger, above, most)
        if plan.ease < 1:
            for card in cards:
                self.spill(arranger, card, above)
                above = []
            return
        for rows in arranger.rows(plan, per_page, self.pages):
            flow.add(self._page_of(above, rows, plan, self._room_under(above, arranger.gap), arranger.gap))
            flow.end_page()
            above = []

    def spill(self, arranger: Arranger, card: Card, above: list[Block]) -> None:
        """A figure whose list is too long for its page: the list runs on, in a book onto the facing page."""
        flow = self.flow
        if self.book.is_bound and flow.next_is_right:
            flow.pour(above)
            above = []
            flow.turn_to(right=False)
        modest = card._replace(most=max(card.least, card.good * 1.15))
        fit = arranger.fit(modest, flow.width, self._room_under(above, arranger.gap), with_notes=False)
        block = arranger.card_block(card, fit._replace(width=flow.width), self.pages, with_notes=False)
        flow.pour([*above, block._replace(before=arranger.gap)])
        pour_notes(flow, card.figure.notes, self.style, arranger.note_size)
        flow.end_page()

    def _game(self, section: SheetSection, kind: GameKind[Any], above: list[Block]) -> None:
        flow = self.flow
        card = Card.to_write_on(self.content.board(section), Tag(), self.style)
        if kind.is_diagram(section.options):
            card = card._replace(least=Card.to_look_at(card.figure, Tag(), self.style).least)
        most = 1 if kind.is_diagram(section.options) else min(section.count or 99, _MOST_BOARDS_UNASKED)
        sizing = Arranger([card], self.tags, flow.width, self.style.note_size)
        plan, per_page = self._plan(section, sizing, above, most)
        if plan.ease < 1:
            self.spill(sizing, card, above)
        boards = 0 if plan.ease < 1 else section.count or per_page * (section.pages or 1)
        pages: dict[tuple[int, bool], Block] = {}
        for start in range(0, boards, per_page):
            key = min(per_page, boards - start), bool(above)
            if key not in pages:
                arranger = Arranger([card] * key[0], self.tags, flow.width, self.style.note_size)
                rows = next(arranger.rows(plan, per_page, self.pages))
                pages[key] = _repeatable(
                    self._page_of(above, rows, plan, self._room_under(above, sizing.gap), sizing.gap)
                )
            flow.add(pages[key] if start == 0 else _without_anchors(pages[key]))
            flow.end_page()
            # Loose sheets are handed out one by one, so each keeps its rules.
            above = [] if self.book.is_bound else above
        for extra in kind.extras(section.options):
            self.extra(extra)

    def extra(self, extra: Extra, top: Sequence[Block] = ()) -> None:
        flow = self.flow
        flow.end_page()
        above = [*top, subheading(extra.title, self.style, flow.width, 1.35)]
        card = Card.to_write_on(extra.figure, Tag(), self.style)
        arranger = Arranger([card], self.tags, flow.width, self.style.note_size)
        room = self._room_under(above, arranger.gap)
        if (plan := arranger.plan(1, room)).ease >= 1:
            flow.add(self._page_of(above, next(arranger.rows(plan, 1, self.pages)), plan, room, arranger.gap))
            flow.end_page()
        elif self.can_spill(arranger, room):
            self.spill(arranger, card, above)
        else:
            raise arranger.too_many(1, room)

    def _paper(self, section: SheetSection, top: list[Block], is_first: bool) -> None:
        flow, book = self.flow, self.book
        if section.instructions not in ("auto", "false"):
            top = self._opening(section, top, is_first)
        elif section.title or book.is_bound:
            top = [*top, *openers.section_title(book, section, flow.width, is_first)]
        gap = self.style.body_size
        if self._room_under(top, gap) < flow.height * 0.4:
            flow.pour(top)
            flow.end_page()
            top = []
        page = None
        for _ in range(section.pages or 1):
            if page is None:
                block, ruling = paper_page(book, section, flow.width, self._room_under(top, gap))
                self.content.rulings[section] = ruling
                has_top = bool(stack(top).height)
                page = _repeatable(
                    stack(
                        [*top, block._replace(before=gap if has_top else 0)],
                        _space_before(top) if has_top else gap,
                    )
                )
            keeps_top = not book.is_bound and flow.at_top
            flow.add(page)
            flow.end_page()
            page, top = (_without_anchors(page), top) if keeps_top or not top else (None, [])


def _space_before(blocks: list[Block]) -> float:
    return max((block.before for block in blocks[:2]), default=0.0)


def _repeatable(block: Block) -> Block:
    anchors = tuple(mark for mark in block.marks if isinstance(mark, Anchor))
    return block._replace(marks=(*anchors, Group(0, 0, _without_anchors(block).marks, repeated=True)))


def _without_anchors(block: Block) -> Block:
    return block._replace(marks=tuple(mark for mark in block.marks if not isinstance(mark, Anchor)))
