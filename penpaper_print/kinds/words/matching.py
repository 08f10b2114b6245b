"""Matching: join each word to its meaning, its translation or its picture.

The text is the words, and after a `/` which of them each meaning belongs to. The solution is each word's meaning.
Both count from 1, from the top.
"""

from functools import partial
from typing import ClassVar

from penpaper_print.contract.base import Puzzle
from penpaper_print.core.names import quoted
from penpaper_print.core.rng import Rng
from penpaper_print.drawing.figure import Figure, Scale
from penpaper_print.drawing.shapes import Circles, Image, Label, Shape, Tone, Type
from penpaper_print.families.words.cases import facing
from penpaper_print.families.words.options import Word
from penpaper_print.families.words.pictured import PicturedOptions
from penpaper_print.families.words.spelling import (
    SpellingKind,
    SpellingOptions,
    data_of,
    ems,
    finder,
    wrapped,
)
from penpaper_print.text.messages import Text, say

USUAL_WORDS, USUAL_PICTURES = 8, 6
_TYPE, _LEADING = 0.5, 0.62
_MEASURE, _LONG_MEASURE = 13, 22
"""Of the meanings, in ems."""
_HEIGHT, _LARGEST_PICTURE = 15, 2.4
"""The rows spread over this much, if they don't need more."""
_GENERAL = (
    "bird",
    "fish",
    "tree",
    "flower",
    "leaf",
    "ball",
    "shoe",
    "hat",
    "planet",
    "cloud",
    "bag",
    "monkey",
)
"""These would name another of our pictures too: an owl is a bird."""


class MatchingOptions(SpellingOptions, PicturedOptions):
    most_words: ClassVar = 20
    fewest_words: ClassVar = 2

    def wants_clues(self) -> bool:
        return not self.pictures

    def check(self, words: list[Word]) -> None:
        super().check(words)
        seen: dict[str, Word] = {}
        for word in () if self.pictures else words:
            meaning = " ".join(_meaning(word.text, word.clue, self.language).casefold().split()).rstrip(".!")
            if (twin := seen.setdefault(meaning, word)) is not word:
                raise self.refusal(
                    f"{quoted(twin.text)} and {quoted(word.text)} have the same meaning, {quoted(word.clue)}, "
                    "so either would be right; reword one",
                    word.text,
                )

    def our_words(self, topic: str) -> list[Word]:
        words = super().our_words(topic)
        return (
            [word for word in words if self.picture_of(word.text).name not in _GENERAL]
            if self.pictures
            else words
        )


def _meaning(text: str, clue: str, language: str | None) -> str:
    """A sentence that uses its word would give it away. A translation may well be the word itself."""
    return finder([text], language).sub("_____", clue) if len(clue.split()) > len(text.split()) + 1 else clue


class Matching(SpellingKind[MatchingOptions]):
    summary = "Join each word to its meaning, its translation or its picture."
    options = MatchingOptions
    aliases = ("match", "match up", "word match", "vocabulary")
    difficulties = ()

    def generate(self, options: MatchingOptions, difficulty: str, rng: Rng, index: int) -> Puzzle:
        words = options.chosen(rng, index, USUAL_PICTURES if options.pictures else USUAL_WORDS)
        order = list(range(len(words)))
        while any(at == place for at, place in enumerate(order)):
            order = rng.shuffled(order)
        text = "\n".join((*(word.text for word in words), "/", " ".join(str(at + 1) for at in order)))
        solution = " ".join(str(order.index(at) + 1) for at in range(len(words)))
        return Puzzle(text, solution, data=data_of(words))

    def draw(self, puzzle: Puzzle, options: MatchingOptions) -> Figure:
        longest = max(map(ems, puzzle.data["clues"]))
        measure = _MEASURE if longest < 3 * _MEASURE else _LONG_MEASURE
        return facing(_sheet(puzzle, options, measure, 3.2, _HEIGHT), puzzle.text)

    def draw_solution(self, puzzle: Puzzle, options: MatchingOptions) -> Figure:
        """Numbers are quicker to mark by than crossing lines."""
        texts = list(map(options.shown, puzzle.data["words"]))
        end = max(5.0, max(map(ems, texts)) * 0.7 + 0.3)
        shapes: list[Shape] = []
        for at, (text, number) in enumerate(zip(texts, puzzle.solution.split())):
            shapes.append(Label(0.1, at + 0.5, text, 0.7, Type.PLAIN, "left", end - 0.2))
            shapes.append(Label(end + 1, at + 0.5, number, 0.7, Type.ANSWER, "right"))
        return facing(Figure(end + 1.1, len(texts), tuple(shapes), Scale(7, 7, 12)), puzzle.text)

    def hint(self, puzzle: Puzzle) -> Text:
        return say("spelling.goes-with", word=puzzle.data["words"][0], number=int(puzzle.solution.split()[0]))


def _sheet(puzzle: Puzzle, options: MatchingOptions, measure: float, gap: float, height: float) -> Figure:
    texts, places = puzzle.data["words"], list(map(int, puzzle.solution.split()))
    order = sorted(range(len(texts)), key=places.__getitem__)
    meanings = [
        wrapped(_meaning(texts[at], puzzle.data["clues"][at], options.language).split(), measure)
        for at in order
    ]
    pitch = min(height / len(texts), _LARGEST_PICTURE + 0.2)
    if options.pictures:
        pitch = max(1.4, pitch)
        heights, wide = [pitch] * len(texts), pitch - 0.2
    else:
        heights = [max(min(pitch, 1.9), len(lines) * _LEADING + 0.36) for lines in meanings]
        wide = max(ems(line) for lines in meanings for line in lines) * _TYPE
    left = max(ems(options.shown(text)) for text in texts) * _TYPE + 0.5
    right = left + max(gap, 3 * gap - left - wide)
    shapes: list[Shape] = []
    for row, (text, lines) in enumerate(zip(texts, meanings)):
        y = sum(heights[:row]) + heights[row] / 2
        shapes += [
            Label(left - 0.4, y, options.shown(text), _TYPE, align="right", fit=left - 0.4),
            Circles(((left, y), (right, y)), 0.1, fill=Tone.INK),
            Label(right + 0.65, y, str(row + 1), _TYPE, Type.QUIET),
        ]
        if options.pictures:
            shapes.append(Image(right + 1.2 + wide / 2, y, wide, wide, options.picture_of(texts[order[row]])))
        for at, line in enumerate(() if options.pictures else lines):
            middle = y + (at - (len(lines) - 1) / 2) * _LEADING
            shapes.append(Label(right + 1.2, middle, line, _TYPE, Type.PLAIN, "left", wide))
    # In large print the type decides the size, so the spaces give way.
    narrower = partial(_sheet, puzzle, options, measure * 0.8, gap * 0.6, 0) if gap > 1.5 else None
    return Figure(right + 1.2 + wide, sum(heights), tuple(shapes), Scale(6, 9, 16), narrower=narrower)


KIND = Matching()
