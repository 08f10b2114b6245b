"""The options of every kind that hides a sentence, and our stock of sentences."""

from functools import cached_property
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, model_validator

from penpaper_print.contract.options import File, Options
from penpaper_print.core.errors import PenpaperError, Problem
from penpaper_print.core.names import quoted
from penpaper_print.formats.files import UserFile, refuse_controls
from penpaper_print.formats.tables import file_table, tidy

from .alphabet import capitals
from .cases import CASE_SYNONYMS, Case
from .cells import cells
from .options import Entries
from .stock import LANGUAGE_SYNONYMS, WordLanguage, has_stock, if_no_stock, lines_of

LONGEST_WORD = 24


class SentenceOptions(Options):
    cosmetic: ClassVar = ("case",)
    longest: ClassVar[int] = 300
    synonyms: ClassVar = (
        CASE_SYNONYMS
        | LANGUAGE_SYNONYMS
        | dict.fromkeys(("text", "quotes", "quote", "words", "sentence", "message"), "sentences")
    )

    sentences: Annotated[Any, Entries()] | None = Field(
        None, description="Your sentences, one to a puzzle; left out, ours."
    )
    source: File | None = Field(
        None, alias="from", description="A .txt, .csv or .xlsx file with a sentence on each line."
    )
    case: Case = Field("upper", description="Capitals or small letters.")
    word_language: WordLanguage = None

    @property
    def language(self) -> str | None:
        """That in which the sentences are spelt; None for English."""
        return self.word_language if self.own or has_stock(self.word_language) else None

    @property
    def file(self) -> UserFile | None:
        return self.sentences if isinstance(self.sentences, UserFile) else self.source

    def warnings(self) -> list[str]:
        if not self.own:
            return if_no_stock(self.word_language, "sentences")
        if self.file and self.file.suffix not in (".txt", ".md"):
            return list(file_table(self.file).notes)
        return [doubt] if self.file and (doubt := self.file.decoded().doubt) else []

    @cached_property
    def _own(self) -> list[str]:
        file = self.file
        if file and file.suffix not in (".txt", ".md"):
            table = file_table(file)
            lines = [
                (f"{table.separator} " if table.separator in (",", ";") else table.separator or " ").join(
                    row.filled
                )
                for row in table.rows
            ]
        else:
            typed = file.text() if file else self.sentences or []
            lines = typed.split("\n") if isinstance(typed, str) else typed
            if file:
                with file.place().blamed():
                    refuse_controls(file.text(), 1)
        if isinstance(lines, dict) or not all(isinstance(line, str | None) for line in lines):
            raise PenpaperError(
                Problem("put each sentence that has a colon in it in quotes", key="sentences")
            )
        return [tidy(line) for line in lines if line and line.strip()]

    @property
    def own(self) -> list[str]:
        return self._own

    @model_validator(mode="after")
    def _usable(self) -> Self:
        key = "from" if self.source else "sentences"
        if self.source and self.sentences is not None:
            raise PenpaperError(Problem("sentences and from each give the text; keep one", key=key))
        if not self.own and (self.source or self.sentences is not None):
            raise PenpaperError(Problem("there is no sentence here; write one on each line", key=key))
        for sentence in self.own:
            if len(set(filter(str.isalpha, capitals(sentence)))) < 2:
                raise PenpaperError(
                    Problem(f"{quoted(sentence)} has too few letters to hide; take it out", key=key)
                )
            if len(sentence) > self.longest or max(map(len, sentence.split())) > LONGEST_WORD:
                raise PenpaperError(
                    Problem(
                        f"{quoted(sentence)} is past {self.longest} letters, or {LONGEST_WORD} in a word; shorten it",
                        key=key,
                    )
                )
        return self

    def recipe(self) -> dict[str, Any]:
        """Each puzzle is locked under its own sentence, so the list is no part of this."""
        return self.model_dump(mode="json", exclude={*self.cosmetic, "sentences", "source"})

    def material(self, index: int) -> str:
        return only_letters(capitals(self.own[index % len(self.own)])) if self.own else ""

    def takes_turns(self) -> bool:
        return not self.own


def only_letters(text: str) -> str:
    return "".join(cell for cell in cells(text) if cell[0].isalpha())


def our_sentences(language: str | None = None) -> list[str]:
    return lines_of(language, "sentences")
