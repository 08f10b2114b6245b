"""What a book has to show, drawn once however often it is laid out."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from penpaper_print.contract.base import GameKind, Puzzle
from penpaper_print.contract.options import Options
from penpaper_print.core import limits
from penpaper_print.core.errors import PenpaperError
from penpaper_print.drawing.figure import Figure, PictureListing
from penpaper_print.drawing.gallery import qr_code
from penpaper_print.formats import puzzlink
from penpaper_print.generation.items import Made
from penpaper_print.spec.book import Book
from penpaper_print.spec.instructions import caption_text, instructions_text
from penpaper_print.spec.parts import KindSection, Part, SheetSection, TextSection
from penpaper_print.spec.slots import PuzzleSlot
from penpaper_print.text import markdown
from penpaper_print.text.messages import Text, say


def puzzle_anchor(slot: PuzzleSlot) -> str:
    return f"puzzle {slot.id}"


def section_anchor(part: Part) -> str:
    return f"section {part.id}"


def title_of(part: Part) -> str:
    """What the contents call a part. A text with no heading is not listed, nor a group with no title."""
    if isinstance(part, KindSection):
        return part.heading
    if not isinstance(part, TextSection):
        return part.title or (title_of(part.sections[0]) if len(part.sections) == 1 else "")
    first = markdown.parse(part.text).children[:1]
    return part.title or (markdown.plain_text(first[0]) if first and first[0].type == "heading" else "")


def _with_link(figure: Figure, slot: PuzzleSlot, puzzle: Puzzle) -> Figure:
    kind = slot.section.kind.name
    if not slot.section.showing.play_online or kind not in puzzlink.kinds():
        return figure
    url = puzzlink.url_of(kind, puzzle.text)
    if not url or len(url) > limits.QR_BYTES:
        cause = "is too large for a QR code" if url else "is of a form that puzz.link can't show"
        raise PenpaperError(f"{slot.id} {cause}; give this section `play_online: false`")
    link = PictureListing((("", qr_code(url), say("grid.play-online")),))
    return replace(figure, notes=(*figure.notes, link))


class _Drawing(NamedTuple):
    puzzle: Puzzle
    options: Options
    figure: Figure
    solution: Figure | None


Drawings = dict[tuple[str, str], _Drawing]


class Content:
    def __init__(self, book: Book, made: Made, earlier: "Drawings | None" = None) -> None:
        """`earlier` are the `drawings` of a book with the same wording and files, to use again."""
        self.book, self.made = book, made
        self.puzzle_in = dict(made.items)
        self.puzzles: dict[PuzzleSlot, Figure] = {}
        self.solutions: dict[PuzzleSlot, Figure] = {}
        self.solved_with: dict[PuzzleSlot, PuzzleSlot] = {}
        """Copies that share a puzzle share its place in the key."""
        self.drawings: Drawings = {}
        first_of: dict[object, PuzzleSlot] = {}
        for slot, puzzle in made.items:
            same = (
                slot
                if self.is_pupils_own(slot)
                else (slot.section, slot.position, puzzle.text, puzzle.solution)
            )
            first = self.solved_with[slot] = first_of.setdefault(same, slot)
            with self._drawing(slot):
                drawn = self._drawn(slot, puzzle, earlier or {})
                self.puzzles[slot] = self.puzzles.get(first) or _with_link(drawn.figure, slot, puzzle)
                if solution := self.solutions.get(first) or drawn.solution:
                    self.solutions[slot] = solution
        self.numbered = any(slot.number > 1 for slot in self.puzzles)
        self.rulings: dict[SheetSection, Figure] = {}
        # Every copy of a class set, and every pass of the layout, asks for these again.
        self.board = cache(self._board)
        self.diagrams = cache(self._diagrams)
        self.instructions = cache(self._instructions)
        self.hint = cache(self._hint)
        self.caption = cache(self._caption)

    def _drawn(self, slot: PuzzleSlot, puzzle: Puzzle, earlier: Drawings) -> _Drawing:
        kind, options, words = slot.section.kind, slot.options, self.book.style.words
        drawn = self.drawings.get(key := (kind.name, puzzle.text)) or earlier.get(key)
        if (
            not drawn
            or drawn[:2] != (puzzle, options)
            or (key in self.drawings and drawn.options is not options)
        ):
            figures = kind.draw_for(puzzle, options, words), kind.draw_solution_for(puzzle, options, words)
            drawn = _Drawing(puzzle, options, *figures)
        self.drawings[key] = drawn._replace(options=options)
        return drawn

    def title(self, slot: PuzzleSlot) -> str:
        """A theme of ours is known only once the puzzle is made."""
        theme = self.puzzle_in[slot].data.get("theme")
        return slot.title or (self.book.style.words(say(f"themes.{theme}")) if theme else "")

    @contextmanager
    def _drawing(self, slot: PuzzleSlot) -> Iterator[None]:
        with slot.section.place.blamed():
            try:
                yield
            except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, AssertionError):
                if slot in self.made.fresh:
                    raise
                raise PenpaperError(
                    f"the lock file's {slot.id} is damaged; restore the file, or delete it"
                ) from None

    def is_pupils_own(self, slot: PuzzleSlot) -> bool:
        return slot.copy is not None and not (self.book.settings.same_puzzles or slot.section.own)

    def solution_anchor(self, slot: PuzzleSlot) -> str:
        return f"solution {self.solved_with[slot].id}"

    def _board(self, section: SheetSection) -> Figure:
        assert isinstance(section.kind, GameKind)
        return section.kind.board_for(section.options, self.book.style.words)

    def _diagrams(self, section: KindSection) -> Mapping[str, Figure]:
        return section.kind.diagrams_for(section.options, self.book.style.words)

    def _instructions(self, section: KindSection, brief: bool) -> str:
        return instructions_text(self.book, section, brief).strip()

    def _hint(self, slot: PuzzleSlot) -> Text | None:
        with self._drawing(slot):
            return slot.section.kind.hint_for(self.puzzle_in[slot], slot.options)

    def _caption(self, slot: PuzzleSlot) -> str | None:
        return caption_text(self.book.templates, slot, self.puzzle_in[slot].difficulty)

    def examples(self) -> Iterator[Figure]:
        """Solved worked examples, which are small enough to show even in large print."""
        for section in self.book.puzzle_sections[:3]:
            yield from filter(None, [self.diagrams(section).get("solved")])

    def emblems(self, count: int) -> list[Figure]:
        """Figures that show what is in the book, the sections taking turns; puzzles first."""
        by_section: dict[Part, list[Figure]] = {}
        for slot, figure in self.puzzles.items():
            by_section.setdefault(slot.section, []).append(figure)
        for section in self.book.sections:
            if isinstance(section, SheetSection) and isinstance(section.kind, GameKind):
                by_section[section] = [self.board(section)]
        lists = list(by_section.values()) or [[ruling] for ruling in self.rulings.values()]
        return [figures[turn] for turn in range(count) for figures in lists if turn < len(figures)][:count]
