"""The options of every kind that is made from a word list."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial
from itertools import accumulate
from pathlib import PurePath
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, Self

from pydantic import Field, PrivateAttr, ValidationError, model_validator

from penpaper_print.contract.options import File, Options, Parsed
from penpaper_print.core.errors import PenpaperError, Place, Problem
from penpaper_print.core.names import counted, fold, listed, quoted
from penpaper_print.core.rng import Rng, digest
from penpaper_print.drawing.figure import Figure
from penpaper_print.formats.files import Folder, UserFile, is_file_name
from penpaper_print.text.languages import lower

from . import lists
from .alphabet import letters_of, number_signs
from .cases import CASE_SYNONYMS, Case, facing, in_case, lettered
from .cells import cells
from .stock import LANGUAGE_SYNONYMS, WordLanguage, english_only, has_stock, if_no_stock
from .themed import Themed, read_words
from .topics import ADULTS, TOPICS, Topic, entries_of, themes

MOST_WORDS = 2000
_LONGEST_CLUE = 400
_USUAL_LETTERS = 7


class Word(NamedTuple):
    text: str  # as typed
    letters: str
    clue: str = ""

    @property
    def length(self) -> int:
        """In cells."""
        return len(cells(self.letters))


class Entries(Parsed):
    """Kept as typed until the other options say how to read it."""

    def parse(self, value: Any, folder: Folder) -> Any:
        if not isinstance(value, str | list | tuple | dict):
            raise PenpaperError("write a list like [otter, heron], or one entry on each line")
        return folder.read(value) if isinstance(value, str) and is_file_name(value) else value

    def dump(self, value: Any) -> Any:
        if isinstance(value, Themed):
            return [[entry.text, entry.clue] for entry in value.entries]
        return value.name if isinstance(value, UserFile) else value

    def schema(self) -> dict[str, Any]:
        return {
            "type": ["array", "object", "string"],
            "x-control": "list",
            "x-range": "a list, or `word: clue` lines",
        }


class Columns(Parsed):
    """What each column of a list holds, from the left."""

    def parse(self, value: Any, folder: Folder) -> tuple[str, ...]:
        typed = value.replace(",", " ").split() if isinstance(value, str) else value
        roles = tuple(map(fold, typed)) if isinstance(typed, list | tuple) else ()
        if roles != ("words",) and ("word" not in roles or not set(roles) <= {"word", "clue", "skip"}):
            raise PenpaperError(
                "write word, clue or skip for each column, like [skip, word, clue]; or `words` if all are words"
            )
        return roles

    def schema(self) -> dict[str, Any]:
        return {"type": ["array", "string"], "x-range": "word, clue or skip for each; or `words`"}


class WordOptions(Options):
    synonyms: ClassVar = (
        {"word list": "words", "answers": "words", "theme": "topic"} | CASE_SYNONYMS | LANGUAGE_SYNONYMS
    )
    cosmetic: ClassVar[tuple[str, ...]] = ("case",)
    longest_word: ClassVar[int] = 40

    words: Annotated[Any, Entries()] | None = Field(None, description="Your words, with or without clues.")
    source: File | None = Field(None, alias="from", description="A .txt, .csv or .xlsx file with your words.")
    columns: Annotated[tuple[str, ...], Columns()] | None = Field(
        None, exclude=True, description="What the columns of your list hold, where we can't tell."
    )
    topic: Annotated[str, Topic()] | None = Field(
        None,
        description="One of our lists, or `adults` for all our themes in turn; left out, the children's take turns.",
    )
    pick: int | None = Field(
        None, ge=1, le=200, description="Use only this many words in each puzzle; with `lists`, at most."
    )
    accents: Literal["keep", "drop"] = Field("keep", description="Whether É stands in the grid as É or as E.")
    case: Case | None = Field(
        None, description="Capitals or small letters; left out, grids are in capitals and words as typed."
    )
    word_language: WordLanguage = None

    _pupil: str = PrivateAttr("")

    @property
    def file(self) -> UserFile | None:
        return self.words if isinstance(self.words, UserFile) else self.source

    @property
    def language(self) -> str | None:
        """That in which the words are spelt; None for English. Where we have no words in it, ours are English."""
        is_ours = self.words is None and self.source is None
        return self.word_language if not is_ours or has_stock(self.word_language) else None

    @property
    def is_plain(self) -> bool:
        return self.accents == "drop"

    def cased(self, text: str) -> str:
        return in_case(text, self.case, self.language)

    def finished(self, figure: Figure, words: str) -> Figure:
        """A grid of capitals in the case asked for, and in the direction of its words."""
        return facing(lettered(figure, self.case, self.language), words)

    def lengths(self, text: str) -> str:
        return lengths(text, self.spelt)

    def spelt(self, text: str) -> str:
        """What goes into the puzzle. Two words may be alike in it, as `its` and `it's` are."""
        return letters_of(text, self.is_plain, self.language)

    def wants_clues(self) -> bool:
        return False

    def our_clue(self, letters: str) -> str:
        """For a word of the user's that has none."""
        return ""

    def check(self, words: list[Word]) -> None:
        """Refuse what this kind can't make of the user's words."""

    def read_list(self) -> lists.WordList:
        if isinstance(self.words, Themed):
            return lists.WordList(list(self.words.entries), [], self.words.reading)
        if not self.file:
            read = read_words(self.words, self.wants_clues(), self.columns or ())
            return read if "\n" in str(self.words).strip() else read._replace(reading="")
        with self.file.place().blamed():
            read = read_words(self.file, self.wants_clues(), self.columns or ())
        return read._replace(reading=f"{PurePath(self.file.name).name}: {read.reading}")

    def with_list(self, themed: Themed, folder: Folder | None = None) -> Self:
        """A checked copy whose own words are this list."""
        if self.columns:
            remedy = "head the columns `Theme`, `Word` and `Clue` instead"
            raise PenpaperError(Problem(f"`columns` is for one list, not for `lists`; {remedy}"))
        copy = self.model_copy(update={"words": themed})
        copy.forget()
        try:
            return self.model_validate(copy, context={"folder": folder or Folder()})
        except ValidationError as failure:
            error = failure.errors()[0]["ctx"]["error"]
        (problem, *_) = error.problems
        raise error if problem.file or problem.key == "lists" else copy.refusal(problem.message)

    def refusal(self, message: str, about: str = "") -> PenpaperError:
        """`about` is the entry at fault, whose line in the file is looked up."""
        line = next((entry.line for entry in self._typed.entries if about and entry.text == about), None)
        if isinstance(self.words, Themed):
            place, message = self.words.place, f"in {quoted(self.words.title)}, {message}"
            place = Place(place.file, line or place.line) if place.file else Place(key="lists")
            return PenpaperError(place.problem(message))
        return self.file.error(message, line) if self.file else PenpaperError(Problem(message, key="words"))

    def printed_from_files(self) -> Iterator[tuple[str, Callable[[str], PenpaperError]]]:
        if isinstance(self.words, Themed):
            yield self.words.title, self.refusal
        for word in self.own if self.file or isinstance(self.words, Themed) else ():
            yield f"{word.text} {word.clue}", partial(self.refusal, about=word.text)

    def if_few(self, words: list[Word]) -> tuple[str, ...]:
        is_few = not self.own and not self.pick and len(words) < 4
        return (f"only {counted(len(words), 'word')} of ours fit this size; raise `size` for more",) * is_few

    @cached_property
    def _typed(self) -> lists.WordList:
        return lists.WordList([], []) if self.words is None and self.source is None else self.read_list()

    @cached_property
    def _read(self) -> tuple[list[Word], list[str]]:
        if self.words is None and self.source is None:
            return [], []
        entries, notes = self._typed.entries, [*self._typed.notes]
        if not 1 <= len(entries) <= MOST_WORDS:
            remedy = ", or use `lists` for a puzzle from each theme" * bool(entries and self.file)
            raise self.refusal(f"the list has {len(entries):,} words; give 1 to {MOST_WORDS:,}{remedy}")
        words: dict[str, Word] = {}
        for text, clue, *_ in entries:
            word = Word(text, letters := self.spelt(text), clue or self.our_clue(letters))
            if not word.letters:
                raise self.refusal(f"{quoted(text)} has no letters; take it out", text)
            if word.length > self.longest_word:
                raise self.refusal(
                    f"{quoted(text)} is past the limit of {self.longest_word} letters for a word; "
                    "put commas between words, or each on its own line",
                    text,
                )
            if len(clue) > _LONGEST_CLUE:
                raise self.refusal(
                    f"the clue for {quoted(text)} has {len(clue):,} letters, and the limit is {_LONGEST_CLUE}; "
                    "shorten it",
                    text,
                )
            if (first := words.setdefault(_identity(lower(text, self.language)), word)) is not word:
                notes.append(f"{quoted(first.text)} and {quoted(text)} are the same word, which is used once")
            if not set(word.letters).issuperset(signs := number_signs(text)):
                notes.append(
                    f"{quoted(text)} is spelt {word.letters} in the puzzle, with no place for {quoted(signs[0])}; "
                    "write it in words if that misleads"
                )
        return list(words.values()), notes

    @property
    def own(self) -> list[Word]:
        """The user's words; none if we supply them."""
        return self._read[0]

    @model_validator(mode="after")
    def _usable(self) -> Self:
        given = [
            key
            for key, value in (("words", self.words), ("from", self.source), ("topic", self.topic))
            if value is not None
        ]
        if len(given) > 1:
            raise PenpaperError(Problem(f"{listed(given)} each give the words; keep one", key=given[-1]))
        if self.is_for_adults:
            english_only(self.word_language, "our themes for adults are", "give your own `words` or `lists`")
        if self.is_for_adults and self.wants_clues():
            message = (
                f"the words of {quoted(self.topic)} have no clues, and this puzzle needs them; "
                f"give `words` with clues of your own, or choose {listed(TOPICS, 'or')}"
            )
            raise PenpaperError(Problem(message, key="topic"))
        # With no words yet, `lists` may still bring them.
        topics = self.rotation() or ([self.topic] if self.topic else [])
        available = len(self.own) or min((len(self.our_words(topic)) for topic in topics), default=0)
        if self.pick and 0 < available < self.pick and not isinstance(self.words, Themed):
            which = "our shortest list" if self.rotation() else "the list"
            raise PenpaperError(Problem(f"{which} has only {available} words; lower `pick`", key="pick"))
        if self.own:
            if self.wants_clues() and (bare := [word.text for word in self.own if not word.clue]):
                remedy = "write each as `word: clue`, or put the clues in a column headed `Clue`"
                raise self.refusal(
                    f"there is no clue for {listed(map(quoted, bare[:12]))}; {remedy}", bare[0]
                )
            self.check(self.own)
        return self

    def warnings(self) -> list[str]:
        where = f"in {quoted(self.words.title)}, " if isinstance(self.words, Themed) else ""
        ours = if_no_stock(self.word_language, "word lists") if self.takes_turns() or self.topic else []
        return ours + [where + note for note in self._read[1][:20]]

    def readings(self) -> list[str]:
        return [self._typed.reading] if self._typed.reading else []

    def recipe(self) -> dict[str, Any]:
        """The words themselves count, not their clues, their order or the way that they were written down."""
        recipe = self.model_dump(mode="json", exclude={*self.cosmetic, "words", "source"})
        words = sorted(word.text for word in self.own) or None
        return recipe | {"words": words, "accents": "drop" if self.is_plain else "keep"}

    @classmethod
    def shaping(cls, recipe: dict[str, Any]) -> dict[str, Any]:
        spelt = cls.model_construct(
            words=(), accents=recipe["accents"], word_language=recipe["word_language"]
        ).spelt
        return recipe | {"words": recipe["words"] and sorted(map(spelt, recipe["words"]))}

    def material(self, index: int) -> str:
        return "\n".join(self.shaping(self.recipe())["words"]) if isinstance(self.words, Themed) else ""

    def as_now_typed(self, locked: Iterable[tuple[str, str]]) -> list[Word]:
        """For the texts and clues of a locked puzzle, the words of the list that are spelt the same."""
        before = [Word(text, self.spelt(text), clue) for text, clue in locked]
        texts, same = {word.text for word in before}, {word.text: word for word in self.own}
        mended: dict[str, list[Word]] = {}
        for word in self.own:
            if word.text not in texts:
                mended.setdefault(word.letters, []).append(word)
        return [same.get(word.text) or (mended.get(word.letters) or [word]).pop(0) for word in before]

    def takes_turns(self) -> bool:
        return not self.own and not self.topic

    @property
    def is_for_adults(self) -> bool:
        return self.topic == ADULTS or self.topic in themes()

    @property
    def theme(self) -> str:
        return self.topic if self.topic and self.topic in themes() else ""

    def rotation(self) -> tuple[str, ...]:
        return tuple(themes()) if self.topic == ADULTS else ()

    def topic_for(self, index: int) -> str:
        if names := self.rotation():
            return names[index % len(names)]
        return "" if self.own else self.topic or TOPICS[index % len(TOPICS)]

    def our_words(self, topic: str) -> list[Word]:
        if topic == ADULTS:
            message = "the themes can't take turns in this puzzle; name one theme from `penpaper list topics`"
            raise PenpaperError(Problem(message, key="topic"))
        return [Word(text, self.spelt(text), clue) for text, clue in entries_of(topic, self.language)]

    def picked(self, words: list[Word]) -> int:
        """How many of them a puzzle has. One of `lists` that is shorter than `pick` is used whole."""
        return min(self.pick or len(words), len(words))

    def for_pupil(self, seed: str) -> Self | None:
        if not self.pick or 0 < len(self.own) <= self.pick:
            return None
        copy = self.model_copy()
        copy._pupil = seed
        return copy

    def _sample(self, rng: Rng, words: list[Word], count: int) -> list[Word]:
        """A pupil ranks all words alike in every section, so a smaller pick is a part of a larger."""
        if self._pupil:
            words = sorted(words, key=lambda word: digest(self._pupil, _identity(word.text)))[:count]
        return rng.sample(words, count)

    def chosen(self, rng: Rng, index: int, usual: int, longest: int = 40, room: int = 0) -> list[Word]:
        """All of the user's words unless they say `pick`; of ours, the `usual` number.

        A theme's words differ much in length, so where `room` is given, as many as have that many letters in all.
        """
        if self.own:
            return self._sample(rng, sorted(self.own), self.picked(self.own))
        short = [word for word in self.our_words(self.topic_for(index)) if word.length <= longest]
        if (self.pick or 0) > (available := len(self.our_words(self.topic_for(index)))):
            raise PenpaperError(f"our list has only {available} words; lower `pick`")
        if len(short) < (self.pick or 1):
            raise PenpaperError(
                f"only {len(short)} of our words fit this size; raise `size`, or lower `pick`"
            )
        if room and self.is_for_adults and not self.pick:
            # Short words would make a list so long that every page of the book had to leave room for it.
            words = rng.sample(short, -(-room // _USUAL_LETTERS))
            totals = accumulate(word.length for word in words)
            return words[: max(1, sum(total <= room for total in totals))]
        return self._sample(rng, short, self.pick or usual)


def _identity(text: str) -> str:
    """Entries are one word if they differ only in case, in the kind of apostrophe or gap, or by a stop."""
    plain = re.sub(r"(?<=[^\W\d])[-‐‑–](?=[^\W\d])", " ", re.sub("[’‘ʼ`´]", "'", text.lower()))
    return plain.strip('"“”').rstrip(".,;!?") or plain


def lengths(text: str, spelt: Callable[[str], str] = letters_of) -> str:
    """How a phrase divides, as crosswords tell it: (3, 5)."""
    parts = map(spelt, re.sub(r"(?<=.)-", " ", text).split())
    return f"({', '.join(str(len(cells(part))) for part in parts if part)})"
