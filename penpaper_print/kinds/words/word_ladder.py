"""Word ladder: from one word to another, a letter at a time, in the fewest steps that our whole list allows."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache
from typing import ClassVar, Literal, Self

from pydantic import Field, model_validator

from penpaper_print.contract.base import FittedKind, Puzzle, Room, Wear
from penpaper_print.contract.options import Options
from penpaper_print.core.errors import PenpaperError
from penpaper_print.core.grades import EASY, HARD, MEDIUM
from penpaper_print.core.rng import Rng
from penpaper_print.drawing import grids
from penpaper_print.drawing.figure import Caption, Figure, Scale
from penpaper_print.drawing.shapes import Label, Lines, Shape, Stroke, Tone, Type
from penpaper_print.families.words.cases import CASE_SYNONYMS, Case, in_case, lettered
from penpaper_print.families.words.english import COMMON, FAMILIAR, levels
from penpaper_print.families.words.english.bank import bank
from penpaper_print.families.words.stock import LANGUAGE_SYNONYMS, WordLanguage, english_only
from penpaper_print.families.words.vocabulary import settable
from penpaper_print.text.messages import Emphasised, Text, say

STEPS = {EASY: 4, MEDIUM: 5, HARD: 7}
FRESH_PUZZLES = {(4, True): 500, (4, False): 500, (5, True): 100, (5, False): 300}
"""By letters, and whether there are clues."""
SCALE = Scale(6.5, 7, 10)
_TRIES, _EMPTY, _MARGIN = 3000, ".", 0.65


class WordLadderOptions(Options):
    cosmetic: ClassVar = ("case",)
    synonyms: ClassVar = CASE_SYNONYMS | LANGUAGE_SYNONYMS

    letters: Literal[4, 5] = Field(4, description="How long each word is.")
    clues: bool = Field(True, description="A clue for each word; without, some letters are given instead.")
    case: Case = Field("upper", description="Capitals or small letters.")
    word_language: WordLanguage = None

    @model_validator(mode="after")
    def _is_english(self) -> Self:
        english_only(self.word_language, "the word bank of this puzzle is")
        return self


@cache
def _neighbours(length: int) -> dict[str, list[str]]:
    """In our whole list."""
    alike: dict[str, list[str]] = {}
    for word in levels():
        for at in range(length if len(word) == length else 0):
            alike.setdefault(word[:at] + _EMPTY + word[at + 1 :], []).append(word)
    found: dict[str, list[str]] = {}
    for words in alike.values():
        for word in words:
            found.setdefault(word, []).extend(other for other in words if other != word)
    return found


@cache
def _rungs(length: int, clued: bool) -> dict[str, None]:
    """The words that we set. A clue helps, so it lets a word be a little less common."""
    words = (word for word in settable(FAMILIAR if clued else COMMON) if len(word) == length)
    return dict.fromkeys(
        word for word in words if not clued or (word in bank() and bank()[word].text.isalpha())
    )


def _ends(first: str, last: str) -> str:
    """A ladder upside down is the same puzzle."""
    return " ".join(sorted((first, last)))


def _shortest_ways(start: str, steps: int) -> list[dict[str, list[str]]]:
    """For each number of steps, the words that are no nearer than that, with those that lead to them."""
    layers, seen = [{start: list[str]()}], {start}
    for _ in range(steps):
        layer: dict[str, list[str]] = {}
        for word in layers[-1]:
            for other in _neighbours(len(start))[word]:
                if other not in seen:
                    layer.setdefault(other, []).append(word)
        layers.append(layer)
        seen.update(layer)
    return layers


def _ladders(layers: Sequence[dict[str, list[str]]], end: str) -> list[list[str]]:
    if len(layers) == 1:
        return [[end]]
    return [[*ladder, end] for word in layers[-1][end] for ladder in _ladders(layers[:-1], word)]


def _given(
    ladder: Sequence[str], rivals: Sequence[Sequence[str]], generous: bool, rng: Rng
) -> list[tuple[int, int]]:
    """Rungs and places of letters that rule out every rival. If `generous`, each rung shows its new letter."""
    spots = rng.shuffled((rung, at) for rung in range(1, len(ladder) - 1) for at in range(len(ladder[0])))
    new = [(rung, at) for rung, at in spots if ladder[rung][at] != ladder[rung - 1][at]]
    # A letter that neither end has is a leap in the dark, so one of every two is shown.
    strange = sorted(
        (rung, at) for rung, at in new if ladder[rung][at] not in (ladder[0][at], ladder[-1][at])
    )
    given = sorted(new)[::2] if generous else strange[::2]
    while rivals := [one for one in rivals if all(one[rung][at] == ladder[rung][at] for rung, at in given)]:
        given.append(
            max(
                spots,
                key=lambda spot: sum(one[spot[0]][spot[1]] != ladder[spot[0]][spot[1]] for one in rivals),
            )
        )
    return given


class WordLadder(FittedKind[WordLadderOptions]):
    summary = "Turn one word into another, changing a letter at each step."
    options = WordLadderOptions
    aliases = ("doublets", "laddergram", "word golf")

    def generate_for(
        self, room: Room, options: WordLadderOptions, difficulty: str, rng: Rng, index: int
    ) -> Puzzle:
        rungs = _rungs(options.letters, options.clues)
        starts = [word for word in rungs if levels()[word] <= COMMON]
        for _ in range(_TRIES):
            layers = _shortest_ways(start := rng.choice(starts), STEPS[difficulty])
            reached = [start]
            for layer in layers[1:]:
                before = set(reached)
                reached = [
                    word for word, ways in layer.items() if word in rungs and not before.isdisjoint(ways)
                ]
            reached = [end for end in reached if _ends(start, end) not in room.used]
            # Ends that share a letter in one place look half done.
            if not (
                ends := [end for end in reached if sum(map(str.__eq__, start, end)) <= options.letters - 4]
            ):
                continue
            ladders = _ladders(layers, rng.choice(ends))
            ours = rng.shuffled(one for one in ladders if all(word in rungs for word in one))
            ladder = min(ours, key=lambda one: sum(levels()[word] for word in one))
            if sum(levels()[word] > COMMON for word in ladder) > len(ladder) // 4:
                continue
            rivals = [one for one in ladders if one != ladder]
            if not options.clues:
                return _puzzle(ladder, _given(ladder, rivals, difficulty == EASY, rng), difficulty, {})
            clues = [bank()[word].clue for word in ladder[1:-1]]
            if not any(
                [word in bank() and bank()[word].clue for word in one[1:-1]] == clues for one in rivals
            ):
                return _puzzle(ladder, (), difficulty, {"clues": clues})
        raise PenpaperError(
            f"we found no more {difficulty} ladders of {options.letters} letters; ask for fewer"
        )

    def wear(self, options: WordLadderOptions, difficulty: str) -> Wear:
        return Wear(1, FRESH_PUZZLES[options.letters, options.clues])

    def answers(self, puzzle: Puzzle, options: WordLadderOptions) -> list[str]:
        first, *_, last = puzzle.solution.split("/")
        return [_ends(first, last)]

    def draw(self, puzzle: Puzzle, options: WordLadderOptions) -> Figure:
        """The clues are a caption, a line for each, since a card with a list takes a page to itself."""
        parts: list[tuple[Text, bool, bool]] = []
        for rung, clue in enumerate(puzzle.data.get("clues", ()), 1):
            parts += [("\n" * (rung > 1) + f"{rung}\u00a0\u00a0", False, True), (clue, False, False)]
        figure = _figure(puzzle.text.split("/"), puzzle.text.split("/"), bool(parts))
        return lettered(
            replace(figure, notes=(Caption(Emphasised(tuple(parts))),) if parts else ()), options.case
        )

    def draw_solution(self, puzzle: Puzzle, options: WordLadderOptions) -> Figure:
        return lettered(_figure(puzzle.text.split("/"), puzzle.solution.split("/")), options.case)

    def hint(self, puzzle: Puzzle) -> Text:
        return self.hint_for(puzzle, WordLadderOptions())

    def hint_for(self, puzzle: Puzzle, options: WordLadderOptions) -> Text:
        first, second, *_ = in_case(puzzle.solution, options.case).split("/")
        return say("word-ladder.hint", first=first, second=second)

    def diagrams(self, options: WordLadderOptions) -> dict[str, Figure]:
        blank = ["CAT", "..." if options.clues else ".O.", "..." if options.clues else "D..", "DOG"]
        return {
            "example": _figure(blank, blank, options.clues),
            "solved": _figure(blank, ["CAT", "COT", "DOT", "DOG"], options.clues),
        }


def _puzzle(
    ladder: Sequence[str], given: Collection[tuple[int, int]], difficulty: str, data: dict[str, list[str]]
) -> Puzzle:
    between = (
        "".join(letter if (rung, at) in given else _EMPTY for at, letter in enumerate(word))
        for rung, word in enumerate(ladder[1:-1], 1)
    )
    return Puzzle("/".join((ladder[0], *between, ladder[-1])), "/".join(ladder), difficulty, data=data)


def _figure(given: Sequence[str], shown: Sequence[str], numbered: bool = False) -> Figure:
    """The rails stand out past the first and last words."""
    width, height, over = len(given[0]), len(given), 0.3
    shapes: list[Shape] = [
        *(grids.rect(0, y, width, 1, fill=Tone.LIGHT) for y in (0, height - 1)),
        grids.inner_lines(width, height),
        Lines(tuple((0, y, width, y) for y in range(height + 1)), Stroke.BORDER),
        Lines(tuple((x, -over, x, height + over) for x in (0, width)), Stroke.FRAME),
    ]
    for y, word in enumerate(shown):
        shapes += [
            Label(x + 0.5, y + 0.5, letter, 0.66, Type.ANSWER if given[y][x] == _EMPTY else Type.CLUE)
            for x, letter in enumerate(word)
            if letter != _EMPTY
        ]
        if numbered and 0 < y < height - 1:
            shapes.append(Label(-0.2, y + 0.5, str(y), 0.56, Type.PLAIN, "right"))
    margin = _MARGIN * numbered
    return Figure(width + margin, height + 2 * over, tuple(grids.moved(shapes, margin, over)), SCALE)


KIND = WordLadder()
