"""Alphabetical order: write a shuffled list as a dictionary would have it, letter by letter."""

from functools import partial
from typing import ClassVar

from pydantic import Field

from penpaper_print.contract.base import Puzzle
from penpaper_print.core.grades import EASY, HARD
from penpaper_print.core.names import quoted
from penpaper_print.core.rng import Rng
from penpaper_print.drawing import grids
from penpaper_print.drawing.figure import Figure, Scale
from penpaper_print.drawing.shapes import Label, Lines, Shape, Stroke, Tone, Type
from penpaper_print.families.words.alphabet import language_for
from penpaper_print.families.words.cases import facing
from penpaper_print.families.words.cells import cells
from penpaper_print.families.words.collation import alphabet, sort_key
from penpaper_print.families.words.conventions import CONVENTIONS
from penpaper_print.families.words.options import Word
from penpaper_print.families.words.spelling import (
    SpellingKind,
    SpellingOptions,
    answer_list,
    data_of,
    ems,
    unaccented,
)
from penpaper_print.text.languages import lower, upper
from penpaper_print.text.messages import Text, say

USUAL_WORDS = 10
_ALPHABETS = (
    "abcdefghijklmnopqrstuvwxyz",
    "αβγδεζηθικλμνξοπρστυφχψω",
    "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
)
_LETTERS_SOMEWHERE = "åäöñçčšžřąćęńśźżğşăîșțőűõ"
"""Some languages sort these with the plain letter, and others give them a place of their own."""
_LIGATURES = str.maketrans({"œ": "oe"})
_TYPE, _STRIP = 0.5, 0.75


class AlphabeticalOptions(SpellingOptions):
    most_words: ClassVar = 24
    fewest_words: ClassVar = 2

    alphabet: str = Field(
        "",
        max_length=200,
        description="Your language's letters in order, like `abc…zåäö`; put spaces between all if one is `ch`.",
    )

    def is_by_language(self, text: str) -> bool:
        """Russian children are taught Ё's own place, which dictionaries ignore."""
        language = language_for(text, self.language)
        return not self.alphabet and language in CONVENTIONS and language != "ru"

    def letters(self, texts: list[str]) -> list[str]:
        """The user's alphabet, or that of ours which has most of these words' letters."""
        if own := self.alphabet.casefold().replace(",", " ").split():
            return list(dict.fromkeys(own if len(own) > 1 else own[0]))
        if self.is_by_language("".join(texts)):
            language = language_for("".join(texts), self.language)
            return [lower(letter, language) for letter in alphabet(language)]
        used = unaccented("".join(texts).casefold())
        return list(max(_ALPHABETS, key=lambda alphabet: sum(letter in alphabet for letter in used)))

    def places(self, text: str, letters: list[str]) -> list[int]:
        """Of each letter in the alphabet. Spaces and signs don't count, and digits come first."""
        if self.is_by_language(text):
            return [2**21 * rank + place for rank, place in sort_key(text, self.language)[0]]
        rest, places = (unaccented(text) if self.accents == "drop" else text).casefold(), []
        rest = rest if "œ" in letters else rest.translate(_LIGATURES)
        while rest:
            letter = max(filter(rest.startswith, letters), key=len, default=unaccented(rest[0]))
            if letter in letters:
                places.append(letters.index(letter))
            elif letter.isdecimal():
                places.append(int(letter) - 10)
            elif letter.isalpha():
                raise self.refusal(
                    f"we don't know where the {quoted(letter)} of {quoted(text)} comes in the alphabet; "
                    "give all of its letters in order, like `alphabet: abcdefghijklmnopqrstuvwxyzæøå`",
                    text,
                )
            rest = rest[len(letter) :]
        return places

    def check(self, words: list[Word]) -> None:
        super().check(words)
        letters, seen = self.letters([word.text for word in words]), dict[tuple[int, ...], Word]()
        for word in words:
            if (twin := seen.setdefault(tuple(self.places(word.text, letters)), word)) is not word:
                raise self.refusal(
                    f"{quoted(twin.text)} and {quoted(word.text)} have the same letters, "
                    "so either could come first; take one out",
                    word.text,
                )

    def warnings(self) -> list[str]:
        used = "".join(word.text for word in self.own).casefold()
        is_settled = self.alphabet or self.is_plain or self.is_by_language(used)
        doubts = [] if is_settled else [letter for letter in _LETTERS_SOMEWHERE if letter in used]
        return super().warnings() + [
            f"{quoted(letter)} is sorted as {quoted(unaccented(letter))}; "
            "if it has a place of its own in your language, set `language` or `alphabet`"
            for letter in doubts[:1]
        ]


class AlphabeticalOrder(SpellingKind[AlphabeticalOptions]):
    summary = "Write a list of words in alphabetical order."
    options = AlphabeticalOptions
    aliases = ("abc order", "alphabetical", "alphabetise", "alphabetize")

    def generate(self, options: AlphabeticalOptions, difficulty: str, rng: Rng, index: int) -> Puzzle:
        words = options.chosen(rng, index, USUAL_WORDS)
        letters = options.letters([word.text for word in options.own or words])
        ordered = sorted(words, key=lambda word: options.places(word.text, letters))
        words = rng.shuffled(ordered)
        while words == ordered and len(words) > 1:
            words = rng.shuffled(ordered)
        text, solution = ("\n".join(word.text for word in its) for its in (words, ordered))
        return Puzzle(text, solution, difficulty, data=data_of(words))

    def draw(self, puzzle: Puzzle, options: AlphabeticalOptions) -> Figure:
        return facing(_sheet(puzzle, options, 0.7), puzzle.text)

    def draw_solution(self, puzzle: Puzzle, options: AlphabeticalOptions) -> Figure:
        return answer_list(list(map(options.shown, puzzle.solution.split("\n"))))

    def hint(self, puzzle: Puzzle) -> Text:
        return say("spelling.comes-last", word=puzzle.solution.split("\n")[-1])


def _sheet(puzzle: Puzzle, options: AlphabeticalOptions, written: float) -> Figure:
    """Easy gives each line's first letter, and hard has no alphabet to look at. `written` is the pupil's em."""
    texts, answers = (list(map(options.shown, text.split("\n"))) for text in (puzzle.text, puzzle.solution))
    longest = max(map(ems, texts))
    box = max(3.4, longest * _TYPE + 1.2)
    start = box + 1.4
    width = start + max(5.5, longest * written + 0.5)
    shapes = [] if puzzle.difficulty == HARD else _strip(options, texts, width)
    top = 0.0 if not shapes else _strip_rows(options.letters(texts)) * _STRIP + 0.5
    shapes.append(grids.rect(0, top, box, len(texts) + 0.2, Stroke.THIN))
    for at, (text, answer) in enumerate(zip(texts, answers)):
        y = top + at + 0.6
        shapes += [
            grids.rect(0.3, y - 0.15, 0.32, 0.32, Stroke.GRID),
            Label(0.85, y, text, _TYPE, align="left", fit=box - 1),
            Label(start - 0.2, y, f"{at + 1}.", _TYPE, Type.QUIET, "right"),
            Lines(((start, y + 0.22, width, y + 0.22),)),
        ]
        if puzzle.difficulty == EASY:
            shapes.append(Label(start + 0.08, y, cells(answer)[0], _TYPE, align="left"))
    narrower = partial(_sheet, puzzle, options, _TYPE) if written > _TYPE else None
    return Figure(width, top + len(texts) + 0.2, tuple(shapes), Scale(7, 10, 17), narrower=narrower)


def _strip_rows(letters: list[str]) -> int:
    """Scripts without capitals have wider letters."""
    return 2 if letters[0].islower() else -(-len(letters) // 11)


def _strip(options: AlphabeticalOptions, texts: list[str], width: float) -> list[Shape]:
    letters = options.letters(texts)
    across = -(-len(letters) // (rows := _strip_rows(letters)))
    step = width / across
    shapes: list[Shape] = [grids.rect(0, 0, width, rows * _STRIP + 0.1, None, Tone.LIGHT)]
    for at, letter in enumerate(letters):
        shown = upper(letter, options.language) if "".join(texts).isupper() else letter
        x, y = (at % across + 0.5) * step, (at // across + 0.5) * _STRIP
        shapes.append(Label(x, y, shown, _TYPE, Type.PLAIN, fit=step))
    return shapes


KIND = AlphabeticalOrder()
