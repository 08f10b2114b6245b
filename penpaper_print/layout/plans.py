"""One plan for each run of like cards in the whole book, so that size and position never change."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from penpaper_print.contract.base import GameKind
from penpaper_print.core import limits
from penpaper_print.core.errors import PenpaperError
from penpaper_print.core.names import counted, listed
from penpaper_print.drawing.figure import Listing
from penpaper_print.spec.book import Book
from penpaper_print.spec.designs import Design, shipped_designs
from penpaper_print.spec.parts import Group, KindSection, SheetSection

from .blocks import stack
from .cards import misfits
from .cards.card import Card
from .cards.grids import Grid, Page, cell_of, gap_of
from .cards.notes import part_of
from .cards.painting import Painter
from .cards.runs import Run
from .cards.sharing import Shared, Sharer, rows_of, share
from .flow import Flow
from .turns import Turn

_MOST_PUZZLES_UNASKED = 6
_MOST_BOARDS_UNASKED = 20
_LIKE_SIZES = 1.3
_MANY_CLUES = 40
_SHORT_LIST = 0.55
_WITH_LISTS = ("list-below", "list-beside", "half-and-half")


class Plan(NamedTuple):
    """`reserve` is kept free at the top of every page, for what stands above the cards on some."""

    grid: Grid
    painter: Painter
    places: list[tuple[float, float]]
    reserve: float


class SharedPlan(NamedTuple):
    shared: Shared
    painters: list[Painter]
    reserve: float


def alike(runs: Iterable[Sequence[Card]]) -> list[list[int]]:
    """The positions of the runs whose figures are of about one size."""
    sorts: list[tuple[float, list[int]]] = []
    for at, cards in enumerate(runs):
        side = max(card.figure.width for card in cards)
        like = next((found for first, found in sorts if 1 / _LIKE_SIZES <= side / first <= _LIKE_SIZES), None)
        if like is None:
            sorts.append((side, like := []))
        like.append(at)
    return [found for _, found in sorts]


class Plans:
    """A `dense` book puts even puzzles with lists several to a page."""

    def __init__(self, book: Book, flow: Flow, dense: bool) -> None:
        self.style, self.style_of, self.designs, self.dense = book.style, book.style_of, book.designs, dense
        self.width, self.height, self.rise = flow.width, flow.height, flow.rise
        self.gap = min(self.style.body_size * 1.4, 18.0)
        self.of_card: dict[Card, Plan] = {}
        self.of_round: dict[Turn, SharedPlan] = {}
        self.parted: list[Card] = []  # from their lists
        self._fits_alone: dict[tuple[Card, object], bool] = {}
        self.lone: set[Turn] = set()

    def make(self, turns: Sequence[Turn]) -> None:
        kinds: dict[object, dict[KindSection, list[Turn]]] = {}
        shared: dict[tuple[Group, object], list[Turn]] = {}
        for turn in (turn for turn in turns if turn.cards):
            section, card = turn.owners[0], turn.cards[0]
            if page := turn.slots[0].page:
                shared.setdefault((page.group, tuple(turn.owners)), []).append(turn)
                continue
            looks = section.per_page, section.showing.design, card.figure.scale, bool(card.rules)
            # Nobody leafs from one ability group's sheet to another's, so each is as large as it can be.
            is_apart = isinstance(section, SheetSection) or bool(getattr(section, "group", ""))
            kind = section if is_apart else (section.kind, *looks)
            kinds.setdefault(kind, {}).setdefault(section, []).append(turn)
        for sections in kinds.values():
            of_each = list(sections.values())
            for like in alike([card for turn in own for card in turn.cards] for own in of_each):
                self._plan_run([turn for at in like for turn in of_each[at]])
        for (group, _), rounds in shared.items():
            with group.place.blamed():
                self._plan_shared(group, rounds)

    def need(self, turn: Turn) -> float:
        """How far down the page its first card can begin. Rules with a page of their own take the title there."""
        title = [] if turn.explained and not turn.leads else turn.title
        height = stack([*title, *turn.above]).height
        return max(0.0, height + self.gap - (self.rise if title else 0)) if height else 0.0

    def _plan_run(self, turns: list[Turn]) -> None:
        cards = list(dict.fromkeys(card for turn in turns for card in turn.cards))
        section = turns[0].owners[0]
        most = min(_MOST_PUZZLES_UNASKED, max(len(turn.cards) for turn in turns))
        if isinstance(section, SheetSection) and isinstance(section.kind, GameKind):
            most = (
                1
                if section.kind.is_diagram(section.options)
                else min(section.count or 99, _MOST_BOARDS_UNASKED)
            )
        self.lone.update(turns[:1] if len(turns) == 1 else ())
        only_titles = bool(self.rise) and not any(turn.above for turn in turns)
        with section.place.blamed():
            self.plan_cards(cards, section, most, max(map(self.need, turns)), only_titles)

    def plan_cards(
        self,
        cards: list[Card],
        section: KindSection | None,
        most: int,
        reserve: float,
        only_titles: bool = False,
    ) -> None:
        """What stands above the cards gives way before a list leaves its grid, if it is only a title."""
        run = Run(cards, self.style_of(section) if section else self.style)
        own = section.showing.design if section else None
        per_page = section.per_page if section else None
        if own and (fault := misfits.unplaced(run, own)):
            raise fault
        if not self.dense and (run.has("list") or run.has("rules")) and (self.rise or cards[0].heading.title):
            most = 1
        together, apart = self.designs_for(run, own), [self.designs["facing-page"]]
        ways = [(together, reserve), (apart, reserve), (together, 0.0), (apart, 0.0)]
        if only_titles:
            ways[1:3] = ways[2], ways[1]
        for designs, kept in ways:
            if designs is apart and (own or not run.has("list") or (per_page or 1) > 1):
                continue
            page, count = (
                Page(run, designs, self.width, self.height - kept),
                1 if designs[0].facing else per_page,
            )
            grid = page.holding(count) if count else page.comfortable(most)
            halves = self._by_lists(run, grid) if grid else cards[1:] and self._halves(page, count or 1)
            if grid and not halves:
                self.of_card.update(dict.fromkeys(cards, _plan(page, grid, cards, kept)))
                self.parted += cards if designs is apart and section else ()
                return
            if halves:
                for half in halves:
                    self.plan_cards(half, section, most, reserve, only_titles)
                return
        raise self._misfit(Page(run, together, self.width, self.height), section)

    def _by_lists(self, run: Run, grid: Grid) -> list[list[Card]]:
        """Long lists of clues must not make the type of much shorter ones small. None, if they don't."""
        if grid.per_page > 1 or not (grid.fit.design.facing or grid.fit.sized.size < run.note_size * 0.9):
            return []
        lengths = {notes: lists.length for notes, lists in run.lists.items() if not lists.is_words}
        limit = max(lengths.values(), default=0) * _SHORT_LIST
        is_short = {
            card: lengths.get(part_of(card.figure.notes, "list"), limit) < limit for card in run.cards
        }
        halves = [[card for card in run.cards if is_short[card] is short] for short in (True, False)]
        return halves if all(halves) else []

    def _halves(self, page: Page, count: int) -> list[list[Card]]:
        """For cards that can't all have one size and position. None, if no card would fit even alone."""
        cards = sorted(page.run.cards, key=lambda card: card.figure.height)
        room = count, page.height, tuple(design.name for design in page.designs)
        for card in cards:
            if (key := (card, room)) not in self._fits_alone:
                self._fits_alone[key] = bool(page._replace(run=Run([card], page.run.style)).holding(count))
        fitting = [card for card in cards if self._fits_alone[card, room]]
        if len(fitting) == len(cards):
            return [cards[: len(cards) // 2], cards[len(cards) // 2 :]]
        return [fitting, [card for card in cards if not self._fits_alone[card, room]]] if fitting else []

    def _misfit(self, page: Page, section: KindSection | None) -> PenpaperError:
        if section and section.per_page and (error := misfits.too_many(page, section.per_page)):
            return PenpaperError(*map(section.per_page_place.claim, error.problems))
        keys = section.options.sizing_keys() if section else []
        if section and section.showing.design:
            return misfits.too_large(
                page, keys, [*self.designs_for(page.run, None), self.designs["facing-page"]]
            )
        if page.run.has("list"):
            apart = page._replace(designs=[self.designs["facing-page"]])
            if section and section.per_page and apart.holding(1):
                cause = f"{page.run.cards[0].name} needs a second page for its list; take out `per_page`"
                return PenpaperError(section.per_page_place.problem(cause))
            page = apart
        return misfits.too_large(page, keys)

    def designs_for(self, run: Run, own: Design | None) -> list[Design]:
        if own or not run.has("list"):
            return [own or self.designs[_WITH_LISTS[0]]]
        entries = (
            sum(len(note.entries) for note in notes if isinstance(note, Listing))
            for notes in run.notes["list"]
        )
        is_long = min(entries) >= _MANY_CLUES and not any(lists.is_words for lists in run.lists.values())
        return [self.designs[name] for name in (*["newspaper"] * is_long, *_WITH_LISTS)]

    def under(self, turn: Turn, count: int, taken: float) -> Plan | None:
        """A short section that is like no other may share one page with its rules, if it is still roomy."""
        section = turn.owners[0]
        if turn not in self.lone or count > (section.per_page or _MOST_PUZZLES_UNASKED):
            return None
        run = Run(turn.cards, self.style_of(section))
        page = Page(run, self.designs_for(run, section.showing.design), self.width, self.height - taken)
        grid = page.holding(section.per_page or count)
        return (
            _plan(page, grid, turn.cards, taken)
            if grid and grid.fit.comfort >= 1 and not grid.fit.design.facing
            else None
        )

    def _plan_shared(self, group: Group, rounds: list[Turn]) -> None:
        count, sharers = len(rounds[0].cards), []
        if count > limits.SHARING_A_PAGE:
            raise PenpaperError(
                f"at most {limits.SHARING_A_PAGE} puzzles share a page, and this has {count}; split it"
            )
        columns = [list(dict.fromkeys(turn.cards[at] for turn in rounds)) for at in range(count)]
        for cards, section in zip(columns, rounds[0].owners):
            run, own = Run(cards, self.style_of(section)), section.showing.design
            own = None if own and own.facing else own
            if own and (fault := misfits.unplaced(run, own)):
                raise fault
            sharers.append(Sharer(run, self.designs_for(run, own)))
        reserve = max(map(self.need, rounds))
        below = stack(rounds[0].below).height
        height = self.height - reserve - (below + self.gap if below else 0)
        if not (shared := self._share(sharers, group.design, height)):
            if len(rounds) == 1:
                raise self._crowded(group, sharers, height)
            # The rounds can't all look alike. Those with the largest figures get a plan of their own.
            rounds = sorted(
                rounds, key=lambda turn: sum(card.figure.width + card.figure.height for card in turn.cards)
            )
            self._plan_shared(group, rounds[len(rounds) // 2 :])
            return self._plan_shared(group, rounds[: len(rounds) // 2])
        painters = [Painter(fit, cards) for (_, fit), cards in zip(shared.places, columns)]
        self.of_round.update(dict.fromkeys(rounds, SharedPlan(shared, painters, reserve)))

    def _share(self, sharers: list[Sharer], own: Design | None, height: float) -> Shared | None:
        count = len(sharers)
        designs = [own] if own else [self.designs[name] for name in shipped_designs()]
        trees = [one.page for one in designs if one.page and _places(one) == count]
        if own and not trees:
            cause = (
                f"this design has {counted(_places(own), 'place')} and a round has {count}; make them agree"
            )
            raise PenpaperError(own.place.problem(cause))
        trees += (
            [] if own or count == 2 else [rows_of(count, columns) for columns in range(1, min(count, 4) + 1)]
        )
        return share(sharers, trees, self.width, height)

    def _crowded(self, group: Group, sharers: list[Sharer], height: float) -> PenpaperError:
        names = listed(sharer.run.cards[0].name for sharer in sharers)
        if group.design and self._share(sharers, None, height):
            return PenpaperError(
                f"the design '{group.design.name}' can't hold {names}; without `design` they would fit"
            )
        fitting = next(
            (n for n in range(len(sharers) - 1, 0, -1) if self._share(sharers[:n], None, height)), 0
        )
        would = (
            f"the first {fitting} would fit"
            if fitting > 1
            else "only one would fit"
            if fitting
            else "none would fit"
        )
        return PenpaperError(
            f"{names} don't fit on one page together, and {would}; "
            "take one out, make them smaller, use a larger page, or take out `share_page`"
        )


def _places(design: Design) -> int:
    return sum(leaf.sort == "puzzle" for leaf in design.page.leaves()) if design.page else 0


def _plan(page: Page, grid: Grid, cards: list[Card], reserve: float) -> Plan:
    room = cell_of(grid.columns, grid.rows, page.width, page.height, gap_of(page.run))[1]
    painter = Painter(grid.fit, cards, room if grid.rows == 1 and grid.fit.sized.run.has("list") else 0.0)
    return Plan(grid, painter, page.places(grid, painter.height), reserve)
