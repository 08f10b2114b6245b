"""Planned cards put on pages."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from penpaper_print.spec.designs import Box

from .blocks import SLACK, Block, placed, repeatable, stack, without_anchors
from .cards.card import Card
from .cards.fitting import list_sizes
from .cards.notes import lines_block, part_of
from .cards.painting import ornament_of
from .cards.sharing import text_of
from .flow import Flow
from .plans import Plan, SharedPlan

_SMALL_RESERVE = 0.12
"""Up to this share of a page stays empty above the cards, so that they stand where they do on every other page."""
_SMALL_FIGURE = 0.35


class Filler:
    """Each method starts on the flow's open page, under what is there, and ends its last page."""

    def __init__(self, flow: Flow, gap: float, is_bound: bool) -> None:
        self.flow, self.gap, self.is_bound = flow, gap, is_bound
        self.overleaf: set[Card] = set()  # whose lists run past the page after their own

    def places(self, plan: Plan) -> list[tuple[float, float]]:
        """Those that are free on the open page. Under a page's rules, the rows that they cover are left out."""
        need = 0.0 if self.flow.at_top else self.flow.y + self.gap
        top = plan.reserve if plan.reserve - need <= self.flow.height * _SMALL_RESERVE else need
        return [(x, top + y) for x, y in plan.places if top + y >= need - SLACK]

    def _free_places(self, plan: Plan) -> list[tuple[float, float]]:
        if len(places := self.places(plan)) < (1 if plan.grid.rows > 1 else len(plan.places)):
            self.flow.end_page()
        return places or self.places(plan)

    def cards(self, cards: Sequence[Card], plans: Mapping[Card, Plan], bookmarks: Mapping[Card, str]) -> None:
        for _, group in groupby(cards, lambda card: id(plans[card])):
            run, start = list(group), 0
            plan = plans[run[0]]
            while start < len(run):
                if (
                    plan.grid.fit.design.facing
                    and self.is_bound
                    and self.flow.at_top
                    and not self.flow.is_open
                ):
                    self.flow.turn_to(right=not self._faces(plan) and self.flow.next_is_right)
                places = self._free_places(plan)
                page = run[start : start + len(places)]
                blocks = [plan.painter.block(card, bookmarks.get(card, "")) for card in page]
                self._put(list(zip(places, blocks)))
                if plan.grid.fit.design.facing:
                    own = len(self.flow.leaves)
                    self._facing(page[0], plan)
                    if len(self.flow.leaves) > own + 1:
                        self.overleaf.add(page[0])
                self.flow.end_page()
                start += len(page)

    def _faces(self, plan: Plan) -> bool:
        return plan.painter.height > self.flow.height * _SMALL_FIGURE

    def _put(self, blocks: Sequence[tuple[tuple[float, float], Block]]) -> None:
        marks = tuple(mark for (x, y), block in blocks for mark in placed(block, x, y))
        self.flow.put(Block(max(y + block.height for (_, y), block in blocks), marks), 0)

    def _facing(self, card: Card, plan: Plan) -> None:
        """The notes that the card has no place for: whole on the next page if they fit one, or else running on."""
        flow, run, tree = self.flow, plan.painter.run, plan.grid.fit.tree
        notes, style = plan.painter.arranged[card].figure.notes, run.style
        note, lists, answer = (
            () if tree.find(name) else part_of(notes, name) for name in ("note", "list", "answer")
        )
        before, after = (lines_block(part, style, flow.width, run.note_size) for part in (note, answer))
        room = flow.height - before.height - after.height - run.note_size * 3
        sizes = [
            size
            for size in list_sizes(run, Box("list"))
            if run.note_size * 0.75 <= size <= run.note_size * 1.4
        ]

        def height(size: float) -> float:
            # Large type must suit every list of the run; but a longer list is no reason to set this one small.
            if lists and size <= run.note_size:
                return run.lists[lists].height(flow.width, size, None)
            return run.text_height(_LIST, flow.width, size)

        whole = next((size for size in sizes if run.has("list") and height(size) <= room), 0)
        if whole and self._faces(plan):
            flow.end_page()
        flow.add(before)
        if lists and whole and self._faces(plan):
            flow.add(run.lists[lists].block(flow.width, whole))
        elif lists:
            run.lists[lists].pour(flow, min(whole or run.note_size, run.note_size))
        flow.add(after)

    def boards(self, card: Card, plan: Plan, count: int | None, pages: int, again: list[Block]) -> None:
        """So many boards, or else so many pages of them. `again` stands on every page after the first."""
        flow, done, page = self.flow, 0, 0
        board, stored = Block(plan.painter.height, plan.painter.marks(card, {})), dict[object, Block]()
        top = without_anchors(stack(again))
        while done < count if count else page < pages:
            if page:
                flow.open_page()
                flow.y, flow.at_top = top.height, not top.height
            places = self._free_places(plan)[: count and count - done]
            key = tuple(places), bool(page and not flow.at_top)
            if key not in stored:
                marks = (
                    *(top.marks if key[1] else ()),
                    *(mark for x, y in places for mark in placed(board, x, y)),
                )
                stored[key] = repeatable(Block(max(y for _, y in places) + board.height, marks))
            flow.put(stored[key], 0)
            if plan.grid.fit.design.facing:
                self._facing(card, plan)
            flow.end_page()
            done, page = done + len(places), page + 1

    def shared(self, cards: Sequence[Card], plan: SharedPlan, below: Sequence[Block]) -> None:
        blocks = []
        for other in plan.shared.others:
            run = plan.painters[0].run
            marks = text_of(other, run).marks if other.box.text else ornament_of(other, run.style)
            blocks.append(((other.x, plan.reserve + other.y), Block(0, marks)))
        for card, (room, fit), painter in zip(cards, plan.shared.places, plan.painters):
            blocks.append(
                ((room.x + (room.width - fit.width) / 2, plan.reserve + room.y), painter.block(card))
            )
        self._put(blocks)
        if below:
            self.flow.put(foot := stack(below), self.flow.height - foot.height)
        self.flow.end_page()


_LIST = Box("list")
