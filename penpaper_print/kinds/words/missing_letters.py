"""Missing letters: fill the gaps in each word. No word's gaps fit another word of the list."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache, cached_property, partial
from typing import ClassVar

from pydantic import Field

from penpaper_print.contract.base import Puzzle
from penpaper_print.core.errors import PenpaperError
from penpaper_print.core.grades import EASY, HARD, MEDIUM
from penpaper_print.core.names import listed, quoted
from penpaper_print.core.rng import Rng
from penpaper_print.drawing import grids
from penpaper_print.drawing.figure import Figure, Listing, Note, Scale
from penpaper_print.drawing.shapes import Image, Label, Lines, Stroke, Type
from penpaper_print.families.words.alphabet import language_for, script
from penpaper_print.families.words.cases import facing
from penpaper_print.families.words.cells import cells
from penpaper_print.families.words.conventions import conventions_of
from penpaper_print.families.words.options import Word
from penpaper_print.families.words.pictured import PicturedOptions
from penpaper_print.families.words.rude import rude_in, rude_words
from penpaper_print.families.words.spelling import (
    SpellingKind,
    SpellingOptions,
    answer_list,
    data_of,
    ems,
    finder,
    unaccented,
    word_bank,
)
from penpaper_print.text.languages import ENGLISH, lower
from penpaper_print.text.messages import Text, say

USUAL_WORDS, USUAL_PICTURES, ONE_COLUMN = 10, 8, 12
SHARE = {EASY: 0.0, MEDIUM: 0.34, HARD: 0.55}
"""Of a word's letters, and at least one."""
GAP = "_"
Letters = tuple[str, ...]
_NARROWEST_BANK = 9
_TYPE, _BOX, _PICTURE = 0.56, 0.7, 1.4


class MissingLettersOptions(SpellingOptions, PicturedOptions):
    cosmetic: ClassVar = ("case", "clues", "word_bank")

    clues: bool = Field(False, description="List a clue for each word.")
    word_bank: bool | None = Field(
        None, description="List the answers too; left out, only where there are no clues or pictures."
    )

    def wants_clues(self) -> bool:
        return self.clues

    def check(self, words: list[Word]) -> None:
        super().check(words)
        for word in words:
            if GAP in word.text:
                raise self.refusal(f"{quoted(word.text)} has a gap already; write the whole word", word.text)
        if len(self.unusable) == len(words):
            raise self.refusal(
                "whichever letter is left out of these words, another of them fits; use longer or less alike words"
            )

    def has_bank(self) -> bool:
        return not (self.clues or self.pictures) if self.word_bank is None else self.word_bank

    def plain(self, text: str) -> Letters:
        """As words are compared, a letter for a letter."""
        letters = (lower(letter, self.language) for letter in cells(text))
        return tuple(unaccented(letter, self.language) if self.is_plain else letter for letter in letters)

    def rivals(self, text: str, words: Sequence[Word]) -> list[Letters]:
        """The other words that are as long."""
        length = len(cells(text))
        return [self.plain(one.text) for one in words if len(cells(one.text)) == length and one.text != text]

    @cached_property
    def unusable(self) -> list[Word]:
        """Like `my` among `me` and `by`."""
        patterns = {word: _with_one_gap(self.plain(word.text)) for word in self.own}
        uses = Counter(pattern for its in patterns.values() for pattern in its)
        return [word for word, its in patterns.items() if all(uses[pattern] > 1 for pattern in its)]

    def warnings(self) -> list[str]:
        names = listed(quoted(word.text) for word in self.unusable[:12]) if self.unusable else ""
        left_out = f"left out: {names}, where any gap would fit another word of the list too"
        return super().warnings() + [left_out] * bool(names)


def _fits(other: Letters, word: Letters, gaps: Collection[int]) -> bool:
    return all(at in gaps or a == b for at, (a, b) in enumerate(zip(word, other)))


def _places(word: Letters) -> list[int]:
    """Where a gap leaves a letter to go by."""
    letters = [at for at, letter in enumerate(word) if letter[0].isalnum()]
    return letters if len(letters) > 1 else []


def _with_one_gap(word: Letters) -> list[Letters]:
    return [(*word[:at], GAP, *word[at + 1 :]) for at in _places(word)]


def _open_places(word: Letters, rivals: Sequence[Letters]) -> list[int]:
    return [at for at in _places(word) if not any(_fits(one, word, [at]) for one in rivals)]


@cache
def _rude(length: int, language: str | None) -> list[Letters]:
    words = rude_in(conventions_of(language).order, language).words if language else rude_words(ENGLISH)
    return [tuple(cells(word.lower())) for word in words if len(cells(word)) == length]


def _gaps(
    word: Letters, rivals: Sequence[Letters], difficulty: str, rng: Rng, language: str | None
) -> list[int]:
    """The first letter goes last, and gaps keep apart while they can. They invite no rude word, if any will do."""
    polite = [
        *rivals,
        *(rude for rude in _rude(len(word), language_for("".join(word), language)) if rude != word),
    ]
    rivals = polite if _open_places(word, polite) else rivals
    places, gaps = rng.shuffled(_open_places(word, rivals)), list[int]()
    wanted = max(1, int(sum(letter[0].isalnum() for letter in word) * SHARE[difficulty] + 0.4))
    while places and len(gaps) < wanted:
        places.sort(key=lambda at: (at == 0, at - 1 in gaps or at + 1 in gaps))
        tried = [*gaps, places.pop(0)]
        gaps = gaps if any(_fits(one, word, tried) for one in rivals) else tried
    return gaps


class MissingLetters(SpellingKind[MissingLettersOptions]):
    summary = "Fill in the letters that each word lacks."
    options = MissingLettersOptions
    aliases = ("missing letter",)

    def generate(self, options: MissingLettersOptions, difficulty: str, rng: Rng, index: int) -> Puzzle:
        whole = options.own or options.our_words(options.topic_for(index))
        words, patterns = [], []
        for word in options.chosen(rng, index, USUAL_PICTURES if options.pictures else USUAL_WORDS):
            if gaps := _gaps(
                options.plain(word.text), options.rivals(word.text, whole), difficulty, rng, options.language
            ):
                words.append(word)
                patterns.append(
                    "".join(GAP if at in gaps else one for at, one in enumerate(cells(word.text)))
                )
        if not words:
            raise PenpaperError("any gap in the words picked would fit another of the list; raise `pick`")
        solution = "\n".join(word.text for word in words)
        return Puzzle("\n".join(patterns), solution, difficulty, data=data_of(words))

    def draw(self, puzzle: Puzzle, options: MissingLettersOptions) -> Figure:
        words = puzzle.data["words"]
        notes: list[Note] = []
        if options.clues:
            clues = (
                finder([text], options.language).sub(GAP * 5, clue)
                for text, clue in zip(words, puzzle.data["clues"])
            )
            notes.append(
                Listing(tuple((f"{at}.", clue) for at, clue in enumerate(clues, 1)), say("spelling.clues"))
            )
        columns = 1 if len(words) <= (USUAL_WORDS if options.pictures else ONE_COLUMN) else 2
        return facing(_sheet(puzzle, options, tuple(notes), columns, has_lines=columns == 1), puzzle.solution)

    def draw_solution(self, puzzle: Puzzle, options: MissingLettersOptions) -> Figure:
        return answer_list(list(map(options.shown, puzzle.data["words"])))

    def hint(self, puzzle: Puzzle) -> Text:
        return say("spelling.first-is", word=puzzle.data["words"][0])


def _ems_alone(letter: str) -> float:
    """An Arabic letter that stands by itself has its whole tail."""
    return 1.1 if script(letter) == "ARABIC" else ems(letter)


def _letters(pattern: str, word: str, options: MissingLettersOptions) -> list[tuple[str, float]]:
    """Each as it is printed, with its width."""
    shown, typed = cells(options.shown(word)), cells(word)
    letters = shown if len(shown) == len(typed) else map(options.shown, typed)
    return [
        (GAP, _BOX + 0.12) if mark == GAP else (letter, _ems_alone(letter) * _TYPE + 0.14)
        for mark, letter in zip(cells(pattern), letters)
    ]


def _sheet(
    puzzle: Puzzle, options: MissingLettersOptions, notes: tuple[Note, ...], columns: int, has_lines: bool
) -> Figure:
    """With room for it, each word has a line on which to write it whole."""
    words = puzzle.data["words"]
    spelt = [_letters(pattern, word, options) for pattern, word in zip(puzzle.text.split("\n"), words)]
    rows, pitch = -(-len(words) // columns), _PICTURE + 0.15 if options.pictures else 1.15
    start = 1.2 + (_PICTURE + 0.3) * options.pictures
    end = start + max(sum(width for _, width in letters) for letters in spelt) + 0.6
    width = end + max(4.5, max(map(ems, words)) * 0.7) * has_lines
    whole = max(columns * width, _NARROWEST_BANK * options.has_bank())
    shapes, top = (
        word_bank(map(options.shown, words), whole, options.language) if options.has_bank() else ([], 0.0)
    )
    for at, (word, letters) in enumerate(zip(words, spelt)):
        left, y = at // rows * width, top + (at % rows + 0.5) * pitch
        shapes.append(Label(left + 0.85, y + 0.02, f"{at + 1}.", 0.5, Type.QUIET, "right"))
        if options.pictures:
            shapes.append(Image(left + 1.1 + _PICTURE / 2, y, _PICTURE, _PICTURE, options.picture_of(word)))
        x = left + start
        for letter, wide in letters:
            shapes.append(
                grids.rect(x + 0.06, y - 0.45, _BOX, 0.92, Stroke.THIN)
                if letter == GAP
                else Label(x + wide / 2, y, letter.strip(), _TYPE)
            )
            x += wide
        if has_lines:
            shapes.append(Lines(((left + end, y + 0.3, left + width, y + 0.3),)))
    narrower = partial(_sheet, puzzle, options, notes, 1, False) if has_lines or columns > 1 else None
    wider = partial(_sheet, puzzle, options, notes, 2, False) if columns == 1 else None
    return Figure(
        whole, top + rows * pitch, tuple(shapes), Scale(7, 9, 17), notes, narrower=narrower, wider=wider
    )


KIND = MissingLetters()
