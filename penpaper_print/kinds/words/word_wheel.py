"""Word wheel: as many words as can be made from nine letters, each with the one in the middle."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations, groupby
from string import ascii_uppercase as ALPHABET
from typing import Self

from pydantic import Field, model_validator

from penpaper_print.contract.base import FittedKind, Puzzle, Room, Wear
from penpaper_print.core.errors import PenpaperError, Problem
from penpaper_print.core.grades import EASY, HARD, MEDIUM
from penpaper_print.core.rng import Rng
from penpaper_print.drawing.figure import Blanks, Caption, Figure, Note, Scale
from penpaper_print.drawing.shapes import Circles, Label, Lines, Point, Shape, Stroke, Tone, Type
from penpaper_print.families.words.alphabet import letters_of
from penpaper_print.families.words.cases import in_case, lettered
from penpaper_print.families.words.english import COMMON, COMMONEST, FAMILIAR, levels
from penpaper_print.families.words.options import Word, WordOptions
from penpaper_print.families.words.rude import rude_in
from penpaper_print.families.words.stock import english_only
from penpaper_print.families.words.vocabulary import is_inflected, settable
from penpaper_print.text.messages import Emphasised, Text, say, series

LETTERS, SHORTEST = 9, 4
LEVELS = {EASY: COMMONEST, MEDIUM: COMMON, HARD: FAMILIAR}
"""Of the commonest word that takes all nine letters."""
TARGETS = {EASY: (0.3, 0.45, 0.6), MEDIUM: (0.35, 0.55, 0.75), HARD: (0.45, 0.65, 0.85)}
"""Good, very good and excellent, as shares of the answers that are familiar words."""
FRESH_PUZZLES = {EASY: 150, MEDIUM: 200, HARD: 600}
FEWEST_FAMILIAR, MOST_ANSWERS, FEWEST_OF_OWN = 15, 70, 6
SCALE = Scale(7, 9, 12)
_RADIUS, _HUB = 2.5, 0.95


class WordWheelOptions(WordOptions):
    lines: int = Field(10, ge=0, le=20, description="Lines to write the words on.")

    cosmetic = ("case", "lines")

    def spelt(self, text: str) -> str:
        return letters_of(text, plain=True)

    def takes_turns(self) -> bool:
        return False

    @property
    def nines(self) -> list[str]:
        """Of the user's words or a topic's, those that make a wheel."""
        return _nines(self.own or (self.our_words(self.topic) if self.topic else []))

    def check(self, words: list[Word]) -> None:
        if not _nines(words):
            cause = (
                f"no word has {LETTERS} letters from A to Z that make {FEWEST_OF_OWN} or more English words"
            )
            raise self.refusal(f"{cause}; add one that has")

    def warnings(self) -> list[str]:
        unused = len(self.own) - len(self.nines) if self.own else 0
        note = (
            f"only words of {LETTERS} letters that hide enough others make a wheel, which leaves out {unused}"
        )
        return super().warnings() + [note] * bool(unused)

    @model_validator(mode="after")
    def _has_a_word(self) -> Self:
        english_only(self.word_language, "the word bank of this puzzle is")
        if self.pick:
            raise PenpaperError(Problem("a wheel has one word; use `count` for more wheels", key="pick"))
        if self.topic and not self.nines:
            raise PenpaperError(
                Problem(f"this topic has no word of {LETTERS} letters; choose another", key="topic")
            )
        return self


@cache
def _anagrams() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for word in levels():
        if SHORTEST <= len(word) <= LETTERS:
            found.setdefault("".join(sorted(word)), []).append(word)
    return found


def _words_in(nine: str) -> list[str]:
    """Longest first."""
    parts = {
        "".join(part) for size in range(SHORTEST, LETTERS + 1) for part in combinations(sorted(nine), size)
    }
    words = {nine, *(word for part in parts for word in _anagrams().get(part, ()))}
    return sorted(words, key=lambda word: (-len(word), word))


def _familiar(words: Sequence[str]) -> int:
    return sum(levels().get(word, FAMILIAR) <= FAMILIAR for word in words)


def _centres(nine: str, fewest: int) -> list[tuple[str, list[str]]]:
    """Each letter that would do in the middle, with its answers; the most first."""
    words = _words_in(nine)
    ways = ((letter, [word for word in words if letter in word]) for letter in sorted(set(nine)))
    return sorted((way for way in ways if _familiar(way[1]) >= fewest), key=lambda way: -len(way[1]))


def _nines(words: Sequence[Word]) -> list[str]:
    spelt = (word.letters for word in words if word.text.isalpha() and set(word.letters) <= set(ALPHABET))
    return [word for word in dict.fromkeys(spelt) if len(word) == LETTERS and _centres(word, FEWEST_OF_OWN)]


@cache
def _ours(difficulty: str) -> list[str]:
    """An S would pad the list with plurals."""
    words = (word for word in settable() if len(word) == LETTERS and "S" not in word)
    return [
        word
        for word in words
        if levels()[word] == LEVELS[difficulty] == min(map(levels().__getitem__, _anagrams()[_sorted(word)]))
        and (difficulty == EASY or not is_inflected(word))
    ]


def _sorted(letters: str) -> str:
    return "".join(sorted(letters))


def _ring(nine: str, centre: str, rng: Rng) -> str:
    """With no three letters of the word in their order, either way round, and nothing rude."""
    for _ in range(100):
        ring = "".join(rng.shuffled(nine.replace(centre, "", 1)))
        readings = f"{ring * 2} {ring[::-1] * 2}"
        if not any(nine[at : at + 3] in readings for at in range(LETTERS - 2)) and not rude_in(nine).is_in(
            readings
        ):
            break
    return ring


class WordWheel(FittedKind[WordWheelOptions]):
    summary = "Make words from nine letters, always using the one in the middle."
    options = WordWheelOptions
    aliases = ("letter wheel", "word target", "nine letter word")

    def default_count(self, options: WordWheelOptions) -> int:
        return len(options.nines) if options.own else 1

    def generate_for(
        self, room: Room, options: WordWheelOptions, difficulty: str, rng: Rng, index: int
    ) -> Puzzle:
        if nines := options.nines:
            ways = _centres(nine := nines[index % len(nines)], FEWEST_OF_OWN)
            centre, words = ways[{EASY: 0, MEDIUM: len(ways) // 2, HARD: -1}[difficulty]]
            puzzle = _puzzle(centre + _ring(nine, centre, rng), nine, words, difficulty)
            again = f"there are more wheels than words of {LETTERS} letters, so some come again; give more `words`"
            return replace(puzzle, warnings=(again,) * (index >= len(nines) > 1 or index == len(nines)))
        for nine in rng.shuffled(_ours(difficulty)):
            if _sorted(nine) in room.used:
                continue
            if ways := [way for way in _centres(nine, FEWEST_FAMILIAR) if len(way[1]) <= MOST_ANSWERS]:
                centre, words = ways[0] if difficulty == EASY else rng.choice(ways)
                return _puzzle(centre + _ring(nine, centre, Rng(nine)), nine, words, difficulty)
        raise PenpaperError(
            f"we have no more words for {difficulty} wheels; ask for fewer, or give your own `words`"
        )

    def wear(self, options: WordWheelOptions, difficulty: str) -> Wear | None:
        return None if options.own or options.topic else Wear(1, FRESH_PUZZLES[difficulty])

    def answers(self, puzzle: Puzzle, options: WordWheelOptions) -> list[str]:
        return [_sorted(puzzle.text)]

    def draw(self, puzzle: Puzzle, options: WordWheelOptions) -> Figure:
        good, better, best = puzzle.data["targets"]
        notes: list[Note] = [Caption(say("word-wheel.targets", good=good, better=better, best=best))]
        notes += [Blanks((("",),) * options.lines)] * bool(options.lines)
        return lettered(replace(_wheel(puzzle.text), notes=tuple(notes)), options.case)

    def draw_solution(self, puzzle: Puzzle, options: WordWheelOptions) -> Figure:
        """The figure itself is only the rule above the list."""
        words = [in_case(word, options.case or "lower") for word in puzzle.solution.split()]
        parts: list[tuple[Text, bool, bool]] = []
        for length, its in groupby(words, len):
            parts += [(series(its), False, length == LETTERS), (" · ", False, False)]
        listing = Emphasised((*parts, (say("word-wheel.total", count=len(words)), True, False)))
        return Figure(
            14, 0.2, (Lines(((0, 0.1, 14, 0.1),), Stroke.GRID),), Scale(2, 8, 8), (Caption(listing),)
        )

    def hint(self, puzzle: Puzzle) -> Text:
        return self.hint_for(puzzle, WordWheelOptions())

    def hint_for(self, puzzle: Puzzle, options: WordWheelOptions) -> Text:
        return say("word-wheel.hint", letters=in_case(puzzle.data["word"][:2], options.case))

    def diagrams(self, options: WordWheelOptions) -> dict[str, Figure]:
        return {"example": _wheel("ALCTOHECO")}


def _puzzle(text: str, nine: str, words: Sequence[str], difficulty: str) -> Puzzle:
    targets: list[int] = []
    for share in TARGETS[difficulty]:
        targets.append(max(round(share * _familiar(words)), max(targets, default=0) + 1))
    return Puzzle(text, " ".join(words), difficulty, data={"word": nine, "targets": targets})


def _wheel(letters: str) -> Figure:
    def at(eighths: float, radius: float) -> Point:
        angle = eighths * math.tau / 8
        return round(_RADIUS + radius * math.sin(angle), 4), round(_RADIUS - radius * math.cos(angle), 4)

    shapes: tuple[Shape, ...] = (
        Lines(tuple((*at(spoke + 0.5, _HUB), *at(spoke + 0.5, _RADIUS)) for spoke in range(8)), Stroke.THIN),
        Circles((at(0, 0),), _RADIUS, Stroke.FRAME),
        Circles((at(0, 0),), _HUB, fill=Tone.INK),
        Label(*at(0, 0), letters[0], 1.1, Type.REVERSED),
        *(Label(*at(spoke, 1.75), letter, 0.9) for spoke, letter in enumerate(letters[1:])),
    )
    return Figure(2 * _RADIUS, 2 * _RADIUS, shapes, SCALE)


KIND = WordWheel()
