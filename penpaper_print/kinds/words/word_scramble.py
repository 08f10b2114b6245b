"""Word scramble: put each word's letters back in order."""

from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import ClassVar

from pydantic import Field

from penpaper_print.contract.base import Puzzle, PuzzleKind
from penpaper_print.core.grades import EASY, HARD
from penpaper_print.core.names import quoted
from penpaper_print.core.rng import Rng
from penpaper_print.drawing.figure import Caption, Figure, Listing, Note, PictureListing, Scale
from penpaper_print.drawing.shapes import Image, Label, Lines, Shape, Stroke, Type
from penpaper_print.families.words.alphabet import alphabet_of, language_for
from penpaper_print.families.words.cases import facing
from penpaper_print.families.words.cells import Packing, cells
from penpaper_print.families.words.cells import printed as as_printed
from penpaper_print.families.words.collation import in_order
from penpaper_print.families.words.options import Word
from penpaper_print.families.words.pictured import PicturedOptions, topic_name
from penpaper_print.families.words.rude import rude_in
from penpaper_print.text.messages import Text, say, series

USUAL_WORDS, MOST_WORDS, ONE_COLUMN = 10, 40, 20
PICTURE_ROWS, PICTURE = 8, 1.75
"""So many words have their pictures beside them, each this many rows high; more have them in a list."""


class ScrambleOptions(PicturedOptions):
    cosmetic: ClassVar = ("case", "clues", "word_bank")

    clues: bool = Field(False, description="List a clue for each word.")
    word_bank: bool = Field(False, description="List the answers too, in alphabetical order.")

    def wants_clues(self) -> bool:
        return self.clues and not self.pictures

    def check(self, words: list[Word]) -> None:
        if self.picked(words) > MOST_WORDS:
            raise self.refusal(f"a scramble takes up to {MOST_WORDS} words; split the list, or set `pick`")
        seen: dict[str, Word] = {}
        for word in words:
            if len(set(cells(word.letters))) < 2:
                raise self.refusal(f"{quoted(word.text)} reads the same in any order; take it out", word.text)
            if (twin := seen.setdefault("".join(sorted(cells(word.letters))), word)).letters != word.letters:
                raise self.refusal(
                    f"{quoted(twin.text)} and {quoted(word.text)} have the same letters, "
                    "so a scramble would fit both; take one out",
                    word.text,
                )


def scrambled(letters: str, difficulty: str, rng: Rng, language: str | None = None) -> str:
    """Hard is the least like the word of many shuffles; any grade passes over rude ones while it can."""
    rude, packing = rude_in(alphabet_of([letters]), language_for(letters, language)), Packing([letters])
    word = packing.packed(letters)
    shuffles = ["".join(rng.shuffled(word)) for _ in range(40)]
    # A turn by one letter always differs, should every shuffle have failed to.
    shuffles = [shuffle for shuffle in (*shuffles, word[1:] + word[0]) if shuffle != word]
    pairs = set(pairwise(word))

    def likeness(shuffle: str) -> int:
        return (
            2 * (shuffle[0] == word[0])
            + sum(a == b for a, b in zip(shuffle, word))
            + sum(pair in pairs for pair in pairwise(shuffle))
        )

    ordered = sorted(shuffles, key=likeness) if difficulty == HARD else shuffles
    return next(
        (one for one in map(packing.unpacked, ordered) if not rude.is_in(one)), packing.unpacked(ordered[0])
    )


class WordScramble(PuzzleKind[ScrambleOptions]):
    summary = "Put the letters of each word back in order."
    options = ScrambleOptions
    aliases = ("scramble", "anagram", "anagrams", "jumble")

    def generate(self, options: ScrambleOptions, difficulty: str, rng: Rng, index: int) -> Puzzle:
        words = options.chosen(rng, index, PICTURE_ROWS if options.pictures else USUAL_WORDS)
        text = " ".join(scrambled(word.letters, difficulty, rng, options.language) for word in words)
        data = {
            "words": [word.text for word in words],
            "clues": [word.clue for word in words],
            "topic": options.topic_for(index),
        }
        return Puzzle(text, " ".join(word.letters for word in words), difficulty, data=data)

    def reworded(self, puzzle: Puzzle, options: ScrambleOptions, index: int) -> Puzzle:
        words = options.as_now_typed(zip(puzzle.data["words"], puzzle.data["clues"]))
        typed = {"words": [word.text for word in words], "clues": [word.clue for word in words]}
        return replace(puzzle, data={**puzzle.data, **typed})

    def draw(self, puzzle: Puzzle, options: ScrambleOptions) -> Figure:
        narrower = partial(self._sheet, puzzle, options, 0.37, 0.35)
        return options.finished(
            replace(self._sheet(puzzle, options, 0.46, 0.55), narrower=narrower), puzzle.text
        )

    def _sheet(self, puzzle: Puzzle, options: ScrambleOptions, printed: float, written: float) -> Figure:
        """A letter takes `printed` rows of width in the scramble, and `written` on the line. Easy gives the first."""
        scrambles, answers = (list(map(cells, text.split())) for text in (puzzle.text, puzzle.solution))
        typed = puzzle.data["words"]
        rows = len(scrambles) if len(scrambles) <= ONE_COLUMN else -(-len(scrambles) // 2)
        divisions = [one if "," in one else "" for one in map(options.lengths, typed)]
        picture = PICTURE if options.pictures and len(typed) <= PICTURE_ROWS else 0.0
        indent, pitch = (picture + 0.4, picture + 0.25) if picture else (0.0, 1.0)
        start = 1.4 + max(
            len(word) * printed + len(division) * 0.24 for word, division in zip(scrambles, divisions)
        )
        end = start + max(7, *map(len, answers)) * written
        shapes: list[Shape] = []
        for at, (scramble, answer, division) in enumerate(zip(scrambles, answers, divisions)):
            x, y = at // rows * (end + 0.6), (at % rows + 0.5) * pitch + 0.1
            shapes.append(Label(x + 0.65, y, f"{at + 1}.", 0.5, Type.QUIET, "right"))
            if picture:
                shapes.append(
                    Image(x + 0.9 + picture / 2, y - 0.1, picture, picture, options.picture_of(typed[at]))
                )
            x += indent
            # Arabic letters would join, and a Dutch IJ would pass for two.
            is_close = printed < 0.4 and all(map(str.isascii, scramble))
            letters = ("" if is_close else "\u2009").join(map(as_printed, scramble))
            shapes.append(Label(x + 0.9, y, letters, 0.5, align="left", fit=len(scramble) * printed + 0.15))
            shapes.append(Label(x + 1.1 + len(scramble) * printed, y, division, 0.5, Type.QUIET, "left"))
            shapes.append(Lines(((x + start, y + 0.3, x + end, y + 0.3),), Stroke.GRID))
            shapes += (
                [Label(x + start + 0.08, y, as_printed(answer[0]), 0.5, Type.CLUE, "left")]
                if puzzle.difficulty == EASY
                else []
            )
        notes: list[Note] = []
        if (topic := puzzle.data["topic"]) and not options.is_for_adults:  # a theme is the title
            notes.append(Caption(say("word-scramble.topic", topic=topic_name(topic))))
        if options.pictures and not picture:
            notes.append(
                PictureListing(
                    tuple((f"{at}.", options.picture_of(text), "") for at, text in enumerate(typed, 1))
                )
            )
        if options.wants_clues():
            notes.append(
                Listing(
                    tuple((f"{at}.", clue) for at, clue in enumerate(puzzle.data["clues"], 1)),
                    say("word-scramble.clues"),
                )
            )
        if options.word_bank:
            bank = in_order(map(options.cased, typed), options.language)
            notes.append(Listing((("", series(bank)),), say("word-scramble.word-bank")))
        return Figure(
            indent + end if rows == len(scrambles) else 2 * end + 0.6,
            rows * pitch,
            tuple(shapes),
            Scale(8 if picture else 7, 9.5, 15),
            tuple(notes),
        )

    def draw_solution(self, puzzle: Puzzle, options: ScrambleOptions) -> Figure:
        typed = list(map(options.cased, puzzle.data["words"]))
        rows = len(typed) if len(typed) <= ONE_COLUMN else -(-len(typed) // 2)
        width = max(7.0, 1.8 + max(map(len, typed)) * 0.5)
        shapes: list[Shape] = []
        for at, text in enumerate(typed):
            x, y = at // rows * width, at % rows + 0.5
            shapes += [
                Label(x + 1.1, y, f"{at + 1}.", 0.7, Type.QUIET, "right"),
                Label(x + 1.4, y, text, 0.7, Type.ANSWER, "left", width - 1.5),
            ]
        return facing(
            Figure(width * -(-len(typed) // rows), rows, tuple(shapes), Scale(7, 7, 12)), puzzle.text
        )

    def hint(self, puzzle: Puzzle) -> Text:
        return self.hint_for(puzzle, ScrambleOptions())

    def hint_for(self, puzzle: Puzzle, options: ScrambleOptions) -> Text:
        number, word = max(enumerate(puzzle.solution.split(), 1), key=lambda entry: len(entry[1]))
        return say("word-scramble.hint", number=number, letters=options.cased("".join(cells(word)[:2])))


KIND = WordScramble()
