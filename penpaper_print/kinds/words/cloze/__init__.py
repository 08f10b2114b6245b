"""Cloze: a text with words left out. The solution is the text with each of them in [brackets]."""

import re
from functools import cached_property, partial
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, model_validator

from penpaper_print.contract.base import Puzzle, PuzzleKind
from penpaper_print.contract.options import Parsed
from penpaper_print.core.errors import PenpaperError, Problem
from penpaper_print.core.grades import HARD, MEDIUM
from penpaper_print.core.names import listed, quoted
from penpaper_print.core.rng import Rng
from penpaper_print.drawing.figure import Figure, Scale
from penpaper_print.drawing.shapes import Label, Type
from penpaper_print.families.words.cases import facing
from penpaper_print.families.words.cells import cells
from penpaper_print.families.words.options import Word
from penpaper_print.families.words.spelling import (
    SpellingOptions,
    answer_list,
    ems,
    finder,
    word_bank,
    wrapped,
)
from penpaper_print.families.words.stock import lines_of
from penpaper_print.formats.files import Folder, UserFile, is_file_name, refuse_controls
from penpaper_print.formats.tables import tidy
from penpaper_print.text.messages import Text, say

LONGEST, MOST_GAPS = 2500, 40
_MARKED = re.compile(r"\[([^\[\]\n]*\w[^\[\]\n]*)\]")
_TYPE = 0.5
_PAGE_SHAPE = 0.85
_NARROWEST = 16
"""In ems."""


class Passage(Parsed):
    def parse(self, value: Any, folder: Folder) -> str | UserFile:
        if not isinstance(value, str | UserFile):
            raise PenpaperError("this takes a text, or the name of a .txt file; put the text in quotes")
        file = folder.read(value) if isinstance(value, str) and is_file_name(value) else value
        if isinstance(file, UserFile) and file.suffix not in (".txt", ".md"):
            raise PenpaperError(f"{quoted(file.name)} is no .txt file; save it as plain text, or paste it")
        return file

    def dump(self, value: str | UserFile) -> str:
        return value.name if isinstance(value, UserFile) else value

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "x-control": "list", "x-range": "a text, or a .txt file"}


class ClozeOptions(SpellingOptions):
    synonyms: ClassVar = SpellingOptions.synonyms | dict.fromkeys(("passage", "story", "sentences"), "text")
    most_words: ClassVar = MOST_GAPS

    text: Annotated[str | UserFile, Passage()] | None = Field(
        None, description="Your text. Words in [brackets] become gaps; with none, the words of your list do."
    )

    def takes_turns(self) -> bool:
        return self.text is None and super().takes_turns()

    def wants_clues(self) -> bool:
        return self.text is None

    def _fault(self, message: str) -> PenpaperError:
        if isinstance(self.text, UserFile):
            return self.text.error(message)
        return PenpaperError(Problem(message, key="text"))

    @cached_property
    def passage(self) -> str:
        """The user's, a paragraph to a line."""
        typed = self.text.text() if isinstance(self.text, UserFile) else self.text or ""
        if len(typed) > LONGEST:
            raise self._fault(f"the text is past the limit of {LONGEST:,} letters for a sheet; split it")
        refuse_controls(typed, 1)
        lines = "\n".join(tidy(line) for line in typed.splitlines()).strip()
        # A line that was broken in the middle of a sentence runs on.
        joined = re.sub(r"(?<![.!?:\n])\n(?=\[?(\w))", lambda end: " " if end[1].islower() else "\n", lines)
        return re.sub(r"\n+", "\n", joined)

    def marked(self, words: list[Word]) -> str:
        """Each word is a gap where it first stands."""
        seen: set[str] = set()

        def mark(found: re.Match[str]) -> str:
            is_new = _folded(found[0]) not in seen
            seen.add(_folded(found[0]))
            return f"[{found[0]}]" if is_new else found[0]

        return finder((word.text for word in words), self.language).sub(mark, self.passage)

    @model_validator(mode="after")
    def _has_gaps(self) -> Self:
        if self.text is None:
            return self
        if self.topic:
            raise PenpaperError(Problem("text and topic each give the text; keep one", key="topic"))
        if stray := re.search(r"\S*[\[\]]\S*", _MARKED.sub("", self.passage)):
            raise self._fault(
                f"the bracket of {quoted(stray[0])} has no word or no partner; mark a gap like [this]"
            )
        gaps = _MARKED.findall(self.passage)
        if len(gaps) > MOST_GAPS or max(map(len, gaps), default=0) > self.longest_word:
            raise self._fault(
                f"a text takes up to {MOST_GAPS} gaps of up to {self.longest_word} letters; mark fewer words"
            )
        if not gaps and "___" in self.passage:
            raise self._fault("the key needs the missing words; write each in its place, like [this]")
        if not gaps and self.own and len(self._absent()) == len(self.own):
            raise self._fault(
                "no word of the list is in the text as a word of its own; mark each gap like [this]"
            )
        return self

    def _absent(self) -> list[Word]:
        found = set(map(_folded, _MARKED.findall(self.marked(self.own)))) if self.own else set()
        return [word for word in self.own if _folded(word.text) not in found]

    def in_text(self, rng: Rng, index: int) -> list[Word]:
        """The chosen words; others of the list stand in for those that the text lacks."""
        chosen, absent = self.chosen(rng, index, 0), set(self._absent())
        ranked = dict.fromkeys((*chosen, *rng.shuffled(sorted(self.own))))
        return [word for word in ranked if word not in absent][: len(chosen)]

    def warnings(self) -> list[str]:
        absent = self._absent() if self.passage and not _MARKED.search(self.passage) else []
        notes = (
            [f"not in the text, so with no gap: {listed(quoted(word.text) for word in absent[:12])}"]
            if absent
            else []
        )
        doubt = self.text.decoded().doubt if isinstance(self.text, UserFile) else ""
        return [*super().warnings(), *notes, *filter(None, [doubt])]

    def recipe(self) -> dict[str, Any]:
        """The sentences are the puzzle, so a change to one makes it anew."""
        clues = "\n".join(sorted(word.clue for word in self.own))
        return super().recipe() | {"text": self.passage or clues}

    def material(self, index: int) -> str:
        return super().material(index) and "\n".join(sorted(f"{one.text} {one.clue}" for one in self.own))


def _folded(text: str) -> str:
    """Turkish has two letters I, and either's capital is the other's in English."""
    return text.replace("İ", "i").replace("ı", "i").casefold().replace("’", "'")


def _our_passages(language: str | None) -> dict[str, str]:
    return dict(line.split(": ", 1) for line in lines_of(language, "passages"))


def _sentence(word: Word, language: str | None) -> str:
    """A clue that uses its word is the sentence. Any other is a meaning, which follows the gap."""
    clue = word.clue
    if not _MARKED.search(clue):
        clue = finder([word.text], language).sub(r"[\g<0>]", clue)
    return clue if _MARKED.search(clue) else f"[{word.text}] – {clue}"


def _thinned(marked: str, most: int | None, rng: Rng) -> str:
    count = len(_MARKED.findall(marked))
    stays = iter(rng.shuffled(at < (most or count) for at in range(count)))
    return _MARKED.sub(lambda gap: gap[0] if next(stays) else gap[1], marked)


class Cloze(PuzzleKind[ClozeOptions]):
    summary = "Fill the gaps in a text from a bank of words."
    options = ClozeOptions
    aliases = ("gap fill", "fill in the blanks", "fill the gaps", "missing words")
    may_repeat = True

    def generate(self, options: ClozeOptions, difficulty: str, rng: Rng, index: int) -> Puzzle:
        if _MARKED.search(options.passage):
            marked = _thinned(options.passage, options.pick, rng)
        elif options.text is not None:
            marked = options.marked(options.in_text(rng, index)) if options.own else ""
        elif options.own:
            marked = "\n".join(_sentence(word, options.language) for word in options.chosen(rng, index, 0))
        else:
            marked = _thinned(_our_passages(options.language)[options.topic_for(index)], options.pick, rng)
        if not (words := _MARKED.findall(marked)):
            raise PenpaperError("the text has no gaps; mark each like [this], or give `words` that are in it")
        return Puzzle(_MARKED.sub("___", marked), marked, difficulty, data={"words": words})

    def draw(self, puzzle: Puzzle, options: ClozeOptions) -> Figure:
        """The narrowest lines, and so the largest type, that give the shape of a page."""
        sheets = (_sheet(puzzle, options, measure) for measure in range(24, 61, 2))
        fitting = next((one for one in sheets if one.width >= one.height * _PAGE_SHAPE), None)
        return facing(fitting or _sheet(puzzle, options, 60), puzzle.solution)

    def draw_solution(self, puzzle: Puzzle, options: ClozeOptions) -> Figure:
        return answer_list(list(map(options.shown, puzzle.data["words"])))

    def hint(self, puzzle: Puzzle) -> Text:
        return say("spelling.first-is", word=puzzle.data["words"][0])


def _bank(puzzle: Puzzle, options: ClozeOptions) -> list[str]:
    """As the list has them, so that no capital tells where a word goes. With no list, it may be a name's."""
    typed = {_folded(word.text): word.text for word in options.own}
    return [options.shown(typed.get(_folded(word), word)) for word in puzzle.data["words"]]


def _start(word: str) -> str:
    """The Arabic article begins too many words to tell them apart."""
    return "".join(cells(word)[: 3 if word.startswith("ال") and word[4:] else 1])


def _sheet(puzzle: Puzzle, options: ClozeOptions, measure: int) -> Figure:
    """Easy has the bank and first letters, medium the bank, and hard the letters. All gaps are equally long."""
    answers = iter(enumerate(puzzle.data["words"], 1))
    rule = "_" * min(max(9, round(max(map(ems, puzzle.data["words"])) * 2.4)), int(measure * 1.2))

    def gap(_: re.Match[str]) -> str:
        number, word = next(answers)
        return f"({number})\u00a0{'' if puzzle.difficulty == MEDIUM else _start(options.shown(word))}{rule}"

    width = measure * _TYPE
    shapes, y = (
        ([], 0.0) if puzzle.difficulty == HARD else word_bank(_bank(puzzle, options), width, options.language)
    )
    for paragraph in _MARKED.sub(gap, puzzle.solution).split("\n"):
        for line in wrapped(paragraph.split(" "), measure):
            shapes.append(Label(0, y + 0.6, line, _TYPE, Type.PLAIN, "left", width))
            y += 1.05
        y += 0.25
    narrower = partial(_sheet, puzzle, options, measure - 2) if measure > _NARROWEST else None
    return Figure(width, y - 0.2, tuple(shapes), Scale(6.5, 9, 15), narrower=narrower)


KIND = Cloze()
