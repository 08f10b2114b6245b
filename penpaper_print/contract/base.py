"""What a puzzle, a game and a paper must be able to do. A kind's module ends in `KIND = TheKind()`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from penpaper_print.core.errors import PenpaperError, Problem
from penpaper_print.core.grades import EASY, HARD, MEDIUM
from penpaper_print.core.rng import Rng
from penpaper_print.drawing.figure import Figure
from penpaper_print.drawing.mirroring import mirrored
from penpaper_print.formats import puzzlink
from penpaper_print.formats.files import UserFile
from penpaper_print.text.languages import runs_from_right
from penpaper_print.text.messages import Message, Text, say

from .options import Options

Chosen = TypeVar("Chosen", bound=Options)


@dataclass(frozen=True)
class Puzzle:
    """All that the lock file keeps, and so all that `draw` may use besides the options."""

    text: str
    solution: str
    difficulty: str | None = None
    rating: float | None = None
    data: Mapping[str, Any] = field(default_factory=dict)  # JSON; also goes into the manifest
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Verdict:
    """What a complete search says of a puzzle. `solutions` is 0, 1, or 2 for two or more."""

    solutions: int
    solution: str | None = None
    difficulty: str | None = None
    rating: float | None = None
    steps: tuple[str, ...] = ()  # the reasoning, in words
    trouble: str = ""  # where a puzzle without exactly one solution goes wrong


class Entry(NamedTuple):
    """One puzzle in a user's file."""

    line: int
    text: str
    warnings: tuple[str, ...] = ()


class Room(NamedTuple):
    """What the book leaves for one puzzle: about the size of its figure and its smallest type, in millimetres."""

    width: float
    height: float
    least_type: float
    used: Mapping[str, int] = {}  # how often the book has each answer already, for a kind with `wear`


class Wear(NamedTuple):
    """How a kind's bank of answers is kept fresh through a book."""

    uses: int  # the most, of one answer
    puzzles: int  # the most that the bank is good for, were all like this one


class Extra(NamedTuple):
    """A figure with a page of its own: a die to cut out, a caller's list."""

    title: Text
    figure: Figure


def as_read(figure: Figure, words: Callable[[Text], str], is_table: bool = True) -> Figure:
    return mirrored(figure) if is_table and runs_from_right(getattr(words, "language", "")) else figure


class Kind(ABC, Generic[Chosen]):
    family: ClassVar[str]
    summary: str  # one sentence for the catalog
    options: type[Chosen]
    aliases: tuple[str, ...] = ()
    is_table = False  # of words, which a book that runs from the right mirrors

    @property
    def name(self) -> str:
        """From the module: `kinds/words/word_search` is `word-search`."""
        return type(self).__module__.split(".")[3].replace("_", "-")

    @property
    def title(self) -> Message:
        return say(f"titles.{self.family}-{self.name}")

    def heading(self, options: Chosen) -> Text:
        """The title of a section that has none of its own."""
        return self.title

    def lesson(self, options: Chosen) -> str | None:
        """Where the section teaches: the end of its template's name, as in `dots-course`. It is printed in full."""
        return None

    def unlike_game(self, options: Chosen, game: Any) -> Sequence[Text]:
        """For a game's problems: a sentence on each rule in which they differ from the book's page of that game."""
        return ()

    def diagrams(self, options: Chosen) -> Mapping[str, Figure]:
        """Pictures that the instructions show with `![caption](name)`."""
        return {}

    def diagrams_for(self, options: Chosen, words: Callable[[Text], str]) -> Mapping[str, Figure]:
        """The diagrams as a book prints them, for kinds that build an example out of words."""
        return {
            name: as_read(figure, words, self.is_table) for name, figure in self.diagrams(options).items()
        }

    def facts(self, options: Chosen) -> Mapping[str, Any]:
        """Plain values and messages for the instructions template, besides the options."""
        return {}


class PuzzleKind(Kind[Chosen]):
    family = "puzzle"
    difficulties: tuple[str, ...] = (EASY, MEDIUM, HARD)  # empty for a kind that has no grades
    may_repeat = False  # practice, which is as good on every pupil's sheet and on every day
    is_cut_apart = False  # so that, in a class set, several pupils' cards may stand on one page

    def difficulties_for(self, options: Chosen) -> tuple[str, ...]:
        """The grades that these options can really reach."""
        return self.difficulties

    def default_count(self, options: Chosen) -> int:
        """How many to make where the user does not say."""
        return 1

    @abstractmethod
    def generate(self, options: Chosen, difficulty: str, rng: Rng, index: int) -> Puzzle:
        """A puzzle of exactly that grade, or an error after a bounded number of tries.

        `index` counts a section's puzzles from 0, for kinds that work through a list. A kind without
        grades gets an empty `difficulty`.
        """

    def generate_for(self, room: Room, options: Chosen, difficulty: str, rng: Rng, index: int) -> Puzzle:
        """For kinds that shape a puzzle to its page. The room is a hint: another page keeps locked puzzles."""
        return self.generate(options, difficulty, rng, index)

    def reworded(self, puzzle: Puzzle, options: Chosen, index: int) -> Puzzle:
        """A locked puzzle with the user's text as it is now: a mended clue, a capital letter."""
        return puzzle

    @abstractmethod
    def draw(self, puzzle: Puzzle, options: Chosen) -> Figure: ...

    @abstractmethod
    def draw_solution(self, puzzle: Puzzle, options: Chosen) -> Figure | None:
        """None for a kind that has no solution to show."""

    def draw_for(self, puzzle: Puzzle, options: Chosen, words: Callable[[Text], str]) -> Figure:
        """The puzzle as a book prints it, for kinds whose shapes depend on the wording."""
        return as_read(self.draw(puzzle, options), words, self.is_table)

    def draw_solution_for(
        self, puzzle: Puzzle, options: Chosen, words: Callable[[Text], str]
    ) -> Figure | None:
        return (figure := self.draw_solution(puzzle, options)) and as_read(figure, words, self.is_table)

    def hint(self, puzzle: Puzzle) -> Text | None:
        """A first nudge."""
        return None

    def hint_for(self, puzzle: Puzzle, options: Chosen) -> Text | None:
        """The hint as a section prints it, for kinds whose options change its words."""
        return self.hint(puzzle)

    def stock(self, options: Chosen, difficulty: str) -> int:
        """How many ready-made puzzles of that grade there are. `index` then deals them, shuffled, before any other."""
        return 0

    def wear(self, options: Chosen, difficulty: str) -> Wear | None:
        """None where answers may come as often as they will."""
        return None

    def answers(self, puzzle: Puzzle, options: Chosen) -> Sequence[str]:
        """Those that `wear` counts."""
        return ()

    def key_extras(self, options: Chosen) -> list[Extra]:
        """Pages for whoever holds the solutions."""
        return []

    def exports(self, puzzle: Puzzle) -> Mapping[str, Any]:
        """More for the manifest, such as `tatham`."""
        return {}

    def files(self, puzzle: Puzzle) -> Mapping[str, bytes]:
        """Files to write beside the puzzle's SVG, by suffix, such as `.ipuz`."""
        return {}

    def exported(self, puzzle: Puzzle, suffix: str, title: str, words: Callable[[Text], str]) -> bytes | None:
        """The puzzle in a setters' format, if the kind has one."""
        return None


class FittedKind(PuzzleKind[Chosen]):
    """A puzzle that is shaped to its page, or avoids the answers that its book has already."""

    def generate(self, options: Chosen, difficulty: str, rng: Rng, index: int) -> Puzzle:
        return self.generate_for(Room(1e6, 1e6, 0), options, difficulty, rng, index)

    @abstractmethod
    def generate_for(self, room: Room, options: Chosen, difficulty: str, rng: Rng, index: int) -> Puzzle: ...


class SolvableKind(PuzzleKind[Chosen]):
    """A puzzle with a text form that anyone can write: `solve` and `from:` work on it."""

    @abstractmethod
    def solve(self, text: str, explain: bool = False) -> Verdict:
        """Count the solutions, and grade a puzzle that has one. `explain` asks for the steps."""

    @abstractmethod
    def canonical(self, text: str) -> str:
        """Our text form of a puzzle in any form that the kind reads; an error if it is no puzzle."""

    def read(self, file: UserFile, options: Chosen) -> list[Entry]:
        """The puzzles in a file, in our text form. Unless a kind knows better: one a line."""
        return self.canonical_entries(file, text_lines(file))

    def canonical_entries(self, file: UserFile, entries: list[Entry]) -> list[Entry]:
        found: list[Entry] = []
        problems: list[Problem] = []
        for entry in entries:
            try:
                found.append(entry._replace(text=self.canonical(puzzlink.read(self.name, entry.text))))
            except PenpaperError as error:
                problems += map(file.place(entry.line).claim, error.problems)
                if len(problems) >= 20:
                    break
        if problems:
            raise PenpaperError(*problems)
        if not found:
            raise file.error("there is no puzzle in this file; write one on each line")
        return found


def text_lines(file: UserFile) -> list[Entry]:
    """The lines of a file that are neither empty nor a `# comment`."""
    lines = [Entry(number, line.strip()) for number, line in enumerate(file.text().split("\n"), 1)]
    return [entry for entry in lines if entry.text and not (entry.text + " ").startswith("# ")]


class GameKind(Kind[Chosen]):
    family = "game"

    @abstractmethod
    def board(self, options: Chosen) -> Figure:
        """The blank board, with `Blanks` for names and score among its notes."""

    def board_for(self, options: Chosen, words: Callable[[Text], str]) -> Figure:
        """The board as a book prints it, for kinds whose shapes depend on the wording."""
        return as_read(self.board(options), words, self.is_table)

    def is_diagram(self, options: Chosen) -> bool:
        """True where `board` shows a game already played: it is printed once, without instructions."""
        return False

    def extras(self, options: Chosen) -> list[Extra]:
        """Pages that follow the boards."""
        return []


class PaperKind(Kind[Chosen]):
    family = "paper"
    stacks = False  # several to a page go one under another, at full width

    @abstractmethod
    def rule(self, options: Chosen, width: float, height: float, type_size: float) -> Figure:
        """A ruling that fits `width` by `height`. All is in millimetres: one unit prints as exactly one.

        Labels are `type_size` or larger. The layout centres the figure and adds the ruler.
        """

    def default_per_page(self, options: Chosen) -> int:
        return 1
