"""A crossword's options: words to arrange, a theme for a lattice, or a setter's finished work."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import PurePath
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, PrivateAttr, model_validator

from penpaper_print.contract.options import Files, Part, Sides
from penpaper_print.core.errors import PenpaperError, Problem
from penpaper_print.core.names import listed, quoted
from penpaper_print.core.units import Size
from penpaper_print.families.words import lists
from penpaper_print.families.words.alphabet import letters_and_signs, letters_of
from penpaper_print.families.words.cells import Packing
from penpaper_print.families.words.conventions import conventions_of
from penpaper_print.families.words.criss_cross import islands
from penpaper_print.families.words.english.bank import bank
from penpaper_print.families.words.lattices.patterns import SIZES
from penpaper_print.families.words.options import Word, lengths
from penpaper_print.families.words.pictured import PicturedOptions
from penpaper_print.families.words.stock import english_only
from penpaper_print.formats.crosswords.across_lite import read_puz
from penpaper_print.formats.crosswords.emphasis import plain, unmarked
from penpaper_print.formats.crosswords.ipuz_reading import read_ipuz
from penpaper_print.formats.crosswords.model import (
    LARGEST,
    Clue,
    Grid,
    SetCrossword,
    lights,
    rows_of,
    rows_text,
)
from penpaper_print.formats.files import UserFile

from .own_grids import TypedGrid, faults

MOST_WORDS, USUAL_LATTICE = 120, 13
_READERS = {".ipuz": read_ipuz, ".json": read_ipuz, ".puz": read_puz}
_OTHER_FORMATS = (".jpz", ".xd", ".cfp", ".ccw", ".ccj", ".xpf", ".xml")


class CrosswordOptions(PicturedOptions):
    cosmetic: ClassVar = ("case", "word_bank")
    synonyms: ClassVar = {**PicturedOptions.synonyms, "british": "lattice", "freeform": "criss-cross"}

    source: Annotated[Any, Files((*_READERS, *_OTHER_FORMATS), "crosswords")] | None = Field(
        None,
        alias="from",
        description="A .txt, .csv or .xlsx list; or an .ipuz or .puz crossword, or a folder of them.",
    )
    accents: Literal["keep", "drop"] = Field(
        "keep",
        description="Whether É stands in the grid as É or as E; left out, as in the language's crosswords.",
    )
    style: Literal["criss-cross", "lattice"] = Field(
        "criss-cross",
        description="A lattice is a newspaper's symmetric grid, filled from our bank round any words of yours.",
    )
    size: Annotated[Size, Sides(2, LARGEST)] | None = Field(
        None,
        description="The most cells across and down; of a lattice, its side: 9 to 15, and 13 if left out.",
    )
    grid: Annotated[str, TypedGrid()] | None = Field(
        None,
        description="Your own filled grid, a row on each line with # for a block; your words give its clues.",
    )
    word_bank: bool = Field(False, description="List the answers too, in alphabetical order.")

    _is_one_of_many: bool = PrivateAttr(False)

    @property
    def file(self) -> UserFile | None:
        return self.source[0] if isinstance(self.source, tuple) else super().file

    @property
    def _is_setters_file(self) -> bool:
        return self.file is not None and self.file.suffix in (*_READERS, *_OTHER_FORMATS)

    @property
    def is_ready_made(self) -> bool:
        return self._is_setters_file or self.grid is not None

    @property
    def is_lattice(self) -> bool:
        """Whether we fill one."""
        return self.style == "lattice" and not self.is_ready_made

    @property
    def side(self) -> int:
        return self.size.width if self.size else USUAL_LATTICE

    @cached_property
    def ready_made(self) -> SetCrossword:
        if not self.file or not self._is_setters_file:
            return self._own_grid()
        if self.file.suffix not in _READERS:
            raise self.file.error(f"we can't read {self.file.suffix} crosswords; export it as .ipuz or .puz")
        return _READERS[self.file.suffix](self.file)

    def _own_grid(self) -> SetCrossword:
        rows, own = rows_of(self.grid or ""), {word.letters: word for word in self.own}
        answers = [light.answer for light in lights(rows)]
        if spare := [word.text for word in self.own if word.letters not in answers]:
            raise self.refusal(f"the grid has no answer {quoted(spare[0])}; check both for a slip", spare[0])
        if bare := [answer for answer in answers if answer not in own and answer not in bank()]:
            cause = f"there is no clue for {listed(bare[:12])}; add each to your words as `word: clue`"
            raise PenpaperError(Problem(cause, key="grid"))
        words = [own.get(answer) or bank()[answer] for answer in answers]
        return SetCrossword(
            Grid(rows), [Clue(unmarked(word.clue), re.sub("[() ]", "", lengths(word.text))) for word in words]
        )

    @property
    def own_title(self) -> str:
        return (
            " ".join(plain(self.ready_made.about.get("title", "")).split()) if self._is_setters_file else ""
        )

    def each_alone(self) -> Sequence[Part]:
        if not isinstance(self.source, tuple):
            return ()
        parts, first, problems = [], dict[str, UserFile](), list[Problem]()
        for file in self.source:
            one = self.model_copy(update={"source": file})
            one.forget()
            one._is_one_of_many = True
            try:
                if (twin := first.setdefault(one.material(0), file)) is not file:
                    raise file.error(
                        f"{quoted(PurePath(twin.name).name)} is the same crossword; take one out"
                    )
                parts.append(Part(one, file.place()))
            except PenpaperError as error:
                problems += error.problems
        if problems:
            raise PenpaperError(*problems[:20])
        return parts

    def material(self, index: int) -> str:
        return rows_text(self.ready_made.grid.rows) if self._is_one_of_many else super().material(index)

    @property
    def is_plain(self) -> bool:
        """Unless `accents` is given, as the language's crosswords are."""
        if "accents" in self.model_fields_set or self.is_ready_made:
            return self.accents == "drop"
        return conventions_of(self.word_language).plain_crosswords

    def spelt(self, text: str) -> str:
        """Our bank has no accents or signs for a theme's to cross."""
        if self.style == "lattice" and not self.grid:
            return letters_of(text, True)
        return letters_and_signs(text, self.is_plain, None if self.is_ready_made else self.language)

    def wants_clues(self) -> bool:
        return not self.pictures

    def our_clue(self, letters: str) -> str:
        return bank()[letters].clue if self.style == "lattice" and letters in bank() else ""

    def takes_turns(self) -> bool:
        return super().takes_turns() and not self.is_lattice and not self.grid

    def read_list(self) -> lists.WordList:
        if not self._is_setters_file:
            return super().read_list()
        grid = self.ready_made.grid
        # The setter's clues are printed from the file; only the answers tell one crossword from another.
        answers = dict.fromkeys(light.answer for light in lights(grid.rows, grid.bars))
        return lists.WordList([lists.Typed(answer, answer) for answer in answers], [])

    def printed_from_files(self) -> Iterator[tuple[str, Callable[[str], PenpaperError]]]:
        yield from super().printed_from_files()
        if self._is_setters_file:
            its = self.ready_made
            texts = [*its.about.values(), *its.headings.values(), *(clue.text for clue in its.clues)]
            yield from ((plain(text), self.refusal) for text in texts)

    def sizing_keys(self) -> list[str]:
        return [] if self.is_ready_made else ["size"] if self.is_lattice else super().sizing_keys()

    def warnings(self) -> list[str]:
        own = [] if self._is_setters_file else super().warnings()
        return [
            *own,
            *(faults(self.ready_made.grid) if self.is_ready_made and self.style == "lattice" else ()),
        ]

    @model_validator(mode="after")
    def _agrees(self) -> Self:
        if self.grid and (self._is_setters_file or self.topic or self.pick):
            other = "topic" if self.topic else "pick" if self.pick else "from"
            raise PenpaperError(Problem(f"`grid` gives the whole crossword; take out `{other}`", key="grid"))
        if self.is_lattice:
            english_only(self.word_language, "our bank of clues for a lattice is", "use `style: criss-cross`")
        if self.is_lattice and self.pictures:
            raise PenpaperError(Problem("a lattice has clues in words; take this out", key="pictures"))
        if self.is_lattice and self.size and (self.size.height != self.side or self.side not in SIZES):
            raise PenpaperError(Problem(f"a lattice is square; use {SIZES[0]} to {SIZES[-1]}", key="size"))
        if self.grid:
            _ = self.ready_made
        return self

    def check(self, words: list[Word]) -> None:
        if self.is_lattice:
            self._check_theme(words)
        elif not self.is_ready_made:
            self._check_criss_cross(words)

    def _check_theme(self, words: list[Word]) -> None:
        for word in words:
            if not word.letters.isascii() or not word.letters.isalpha():
                cause = f"our bank is English, and has nothing to cross {quoted(word.text)}"
                raise self.refusal(f"{cause}; take it out, or use `style: criss-cross`", word.text)
            if not 3 <= (count := len(word.letters)) <= max(self.side, 3):
                remedy = f"it needs `size: {count}`" if count in SIZES else "take it out"
                cause = f"this lattice's answers have 3 to {self.side} letters, and {quoted(word.text)} has {count}"
                raise self.refusal(f"{cause}; {remedy}", word.text)

    def _check_criss_cross(self, words: list[Word]) -> None:
        typed = {word.letters: quoted(word.text) for word in words}
        if not 2 <= self.picked(words) <= MOST_WORDS:
            raise self.refusal(
                f"a crossword takes 2 to {MOST_WORDS} answers, and this has {self.picked(words)}; "
                "write one `word: clue` on each line, or set `pick`"
            )
        for word in words:
            if word.length < 2:
                raise self.refusal(
                    f"{typed[word.letters]} is one letter, which can't cross anything; take it out", word.text
                )
            if self.size and word.length > max(self.size):
                raise self.refusal(
                    f"{typed[word.letters]} is longer than the grid; it needs `size: {word.length}`",
                    word.text,
                )
        packing = Packing(typed)
        groups = islands(list(map(packing.packed, typed)))
        if apart := [typed[packing.unpacked(letters)] for group in groups[1:] for letters in group]:
            shares = "shares" if len(apart) == 1 else "share"
            raise self.refusal(
                f"{listed(apart[:12])} {shares} no letter with the other answers; add an answer that joins them"
            )
