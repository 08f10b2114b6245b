"""Word search: every word of a list lies once in a grid of letters."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, model_validator

from penpaper_print.contract.base import Puzzle, PuzzleKind
from penpaper_print.contract.options import Sides
from penpaper_print.core.art import Art
from penpaper_print.core.errors import PenpaperError, Problem
from penpaper_print.core.grades import EASY, HARD, MEDIUM
from penpaper_print.core.names import quoted
from penpaper_print.core.rng import Rng
from penpaper_print.core.units import Size
from penpaper_print.drawing.figure import Blanks, Caption, Figure, Listing, Note, PictureListing
from penpaper_print.families.pictures.floors import Outline, floors_of, too_thin
from penpaper_print.families.words.alphabet import letters_of
from penpaper_print.families.words.cases import in_case as in_case
from penpaper_print.families.words.cases import lettered as lettered
from penpaper_print.families.words.cells import cells, table
from penpaper_print.families.words.collation import sort_key
from penpaper_print.families.words.examples import blaming_catalog, language_of
from penpaper_print.families.words.filler import Filler
from penpaper_print.families.words.options import Word
from penpaper_print.families.words.options import lengths as lengths
from penpaper_print.families.words.pictured import PicturedOptions, topic_name
from penpaper_print.families.words.searches.drawing import OUTSIDE, figure, rings_of, text_of
from penpaper_print.families.words.searches.hiding import STEPS, Hider, Placed, field
from penpaper_print.families.words.searches.shapes import OUTLINES, floor_for
from penpaper_print.text.direction import is_right_to_left
from penpaper_print.text.messages import Capitalised, Text, say, series, spaced
from penpaper_print.text.wording import english

USUAL_WORDS = {EASY: 10, MEDIUM: 12, HARD: 16}
DENSITY = {EASY: 0.62, MEDIUM: 0.6, HARD: 0.55}
LARGEST = 40
_CARELESS_TRIES, _TRIES_AT_A_STRETCH = 2, 6
_ADULT_SIDE = 15
_LEAST_SIDE, _LEAST_PICTURE_SIDE = 7, 15
_STRETCH, _LEGIBLE_STRETCH = 3, 6
"""Letters of a message that stand together: the most that we aim at, and so many that they give it away."""


class WordSearchOptions(PicturedOptions):
    cosmetic: ClassVar = ("case", "clues")

    size: Annotated[Size, Sides(3, LARGEST)] | None = Field(
        None, description="Left out, the grid grows to fit the words."
    )
    shape: Annotated[str | Art, Outline(OUTLINES)] = Field("square", description="The outline of the grid.")
    message: str = Field("", max_length=200, description="A secret that the leftover letters spell.")
    clues: bool = Field(False, description="List the clues in place of the words.")

    @classmethod
    def shaping(cls, recipe: dict[str, Any]) -> dict[str, Any]:
        return super().shaping(recipe) | {
            "message": letters_of(recipe["message"], recipe["accents"] == "drop", recipe["word_language"])
        }

    def wants_clues(self) -> bool:
        return self.clues and not self.pictures

    @model_validator(mode="after")
    def _has_a_floor(self) -> Self:
        if isinstance(self.shape, Art) and not next(
            floors_of(self.shape, _LEAST_PICTURE_SIDE, LARGEST), None
        ):
            raise PenpaperError(Problem(too_thin(self.shape, None, None), key="shape"))
        return self

    def check(self, words: list[Word]) -> None:
        if single := next((word for word in words if word.length < 2), None):
            raise self.refusal(
                f"{quoted(single.text)} is one letter, which would be found everywhere; take it out",
                single.text,
            )


def hide(
    chosen: Sequence[Word], options: WordSearchOptions, size: Size, difficulty: str, rng: Rng, tries: int
) -> Hider | None:
    area, message = field(options.shape, *size), options.spelt(options.message)
    filler = Filler([word.letters for word in chosen], message, options.language, options.is_plain)
    words, message = [filler.packing.packed(word.letters) for word in chosen], filler.packing.packed(message)
    letters = sum(map(len, words))
    if area.longest(STEPS[difficulty]) < max(map(len, words)) or letters * 0.7 + len(message) > len(
        area.inside
    ):
        return None
    # A few words can't part a long message as finely.
    finest = max(min(_STRETCH, (len(message) + 1) // 2), 2 * len(message) // letters)
    for attempt in range(tries):
        # Looking out for words spelt by chance is slow, and only lists of short words need it.
        avoided = words if attempt >= _CARELESS_TRIES else []
        hider = Hider(area, STEPS[difficulty], rng, avoided)
        longest_first = sorted(rng.shuffled(words), key=len, reverse=True)
        stretch = finest + min(2, attempt // _TRIES_AT_A_STRETCH)
        if not all(hider.place(word, len(message), stretch) for word in longest_first):
            continue
        hider.stretch = max(map(len, hider.stretches(len(message))))
        if (hider.stretch <= finest + attempt // _TRIES_AT_A_STRETCH or attempt >= tries - 1) and hider.fill(
            message, filler
        ):
            return hider
    return None


def roomy_sizes(
    words: Sequence[Word], message: str, outline: str | Art, difficulty: str, least: int
) -> Iterator[Size]:
    needed = sum(word.length for word in words) / DENSITY[difficulty] + len(cells(message))
    for side in range(least, LARGEST + 1):
        if len(floor_for(outline, side, side).cells) >= needed or side == LARGEST:
            yield Size(side, side)


class WordSearch(PuzzleKind[WordSearchOptions]):
    summary = "Find the words of a list in a grid of letters."
    options = WordSearchOptions
    aliases = ("word find", "word seek")

    def generate(self, options: WordSearchOptions, difficulty: str, rng: Rng, index: int) -> Puzzle:
        message, shape, usual = (
            options.spelt(options.message),
            options.shape,
            USUAL_WORDS[difficulty],
        )
        least = _LEAST_PICTURE_SIDE if isinstance(shape, Art) else _LEAST_SIDE
        if options.size and (area := field(shape, *options.size)).inside:
            words = options.chosen(
                rng,
                index,
                max(1, min(26, (len(area.inside) - len(message)) // 12)),
                area.longest(STEPS[difficulty]),
                max(1, int((len(area.inside) - len(message)) * DENSITY[difficulty])),
            )
            if hider := hide(words, options, options.size, difficulty, rng, 40):
                return self._puzzle(hider, words, difficulty, options, index)
        else:
            words = options.chosen(rng, index, usual, room=int(_ADULT_SIDE**2 * DENSITY[difficulty]))
            least = _ADULT_SIDE if options.is_for_adults and not options.pick else least
        for size in roomy_sizes(
            words, message, shape, difficulty, min(options.size) + 1 if options.size else least
        ):
            if hider := hide(
                words, options, size, difficulty, rng, 3 * _TRIES_AT_A_STRETCH if message else 6
            ):
                if options.size:
                    raise PenpaperError(_too_small(words, options.size, size.width, shape, difficulty))
                return self._puzzle(hider, words, difficulty, options, index)
        if told := next((word for word in words if word.letters in message), None):
            raise PenpaperError(f"the message spells {quoted(told.text)} a second time; reword it")
        raise PenpaperError(
            f"these {len(words)} words can't each be hidden once in a grid of {LARGEST}; split the list, or set `pick`"
        )

    def _puzzle(
        self, hider: Hider, words: list[Word], difficulty: str, options: WordSearchOptions, index: int
    ) -> Puzzle:
        grid, by_letters = hider.field.grid, dict[str, list[Placed]]()
        for placed in hider.placed:
            by_letters.setdefault(hider.packing.unpacked(placed.letters), []).append(placed)
        placements = [
            {
                "word": word.text,
                "start": grid.xy(placed.cells[0]),
                "step": placed.step,
                "length": word.length,
            }
            | ({"clue": word.clue} if word.clue else {})
            for word in sorted(words, key=lambda word: sort_key(word.text, options.language))
            for placed in [by_letters[word.letters].pop()]
        ]
        data = {"placements": placements, "message": options.message, "topic": options.topic_for(index)}
        return Puzzle(
            *text_of(hider, hider.placed),
            difficulty,
            data={key: value for key, value in data.items() if value},
            warnings=(*options.if_few(words), *_if_legible(hider)),
        )

    def reworded(self, puzzle: Puzzle, options: WordSearchOptions, index: int) -> Puzzle:
        placements = puzzle.data["placements"]
        words = options.as_now_typed((placed["word"], placed.get("clue", "")) for placed in placements)
        placements = [
            {key: value for key, value in (placed | {"word": word.text, "clue": word.clue}).items() if value}
            for placed, word in zip(placements, words)
        ]
        data = {**puzzle.data, "placements": placements, "message": options.message}
        return replace(puzzle, data={key: value for key, value in data.items() if value})

    def draw(self, puzzle: Puzzle, options: WordSearchOptions) -> Figure:
        topic = not options.is_for_adults and puzzle.data.get("topic")  # a theme is the title
        named = say("word-search.topic", topic=Capitalised(topic_name(topic))) if topic else None
        notes: list[Note] = [
            Caption(spaced(named, say("word-search.ways", grade=puzzle.difficulty or EASY))),
            _listing(puzzle, options),
        ]
        if message := puzzle.data.get("message"):
            count = len(cells(options.spelt(message)))
            secret = say("word-search.secret", count=count, lengths=options.lengths(message))
            notes += [Caption(secret), Blanks(((say("word-search.message"),),))]
        return options.finished(figure(puzzle, [], tuple(notes)), puzzle.text)

    def draw_solution(self, puzzle: Puzzle, options: WordSearchOptions) -> Figure:
        notes: list[Note] = (
            [Caption(say("word-search.answer", message=puzzle.data["message"]))]
            if "message" in puzzle.data
            else []
        )
        if by_clue := _by_clue(puzzle, options):
            notes.append(
                Caption(series(f"{at}\u00a0{placed['word']}" for at, placed in enumerate(by_clue, 1)))
            )
        return options.finished(figure(puzzle, rings_of(puzzle), tuple(notes)), puzzle.text)

    def exports(self, puzzle: Puzzle) -> dict[str, Any]:
        return {"cells": table(map(cells, puzzle.text.split("/")), OUTSIDE, is_right_to_left(puzzle.text))}

    def hint(self, puzzle: Puzzle) -> Text:
        longest = max(puzzle.data["placements"], key=lambda placed: placed["length"])
        return say("word-search.hint", count=longest["length"], row=longest["start"][1] + 1)

    def diagrams(self, options: WordSearchOptions) -> dict[str, Figure]:
        return self.diagrams_for(options, english)

    def diagrams_for(self, options: WordSearchOptions, words: Callable[[Text], str]) -> dict[str, Figure]:
        hidden = [words(say(f"word-search.example-{number}")) for number in range(1, 5)]
        longest = max(4, *map(len, hidden))
        with blaming_catalog("word-search"):
            sample = WordSearchOptions.model_validate(
                {"words": hidden, "size": f"{longest + 2}x{longest + 1}", "case": options.case}
                | {"word_language": language_of(words)}
            )
            puzzle = self.generate(sample, MEDIUM, Rng("example"), 0)
        return {
            "example": sample.finished(figure(puzzle, [], ()), puzzle.text),
            "solved": self.draw_solution(puzzle, sample),
        }


def _by_clue(puzzle: Puzzle, options: WordSearchOptions) -> list[dict[str, Any]]:
    """The words in the order of their clues; none where the list shows them, as an easy one does with its pictures."""
    placements = puzzle.data["placements"]
    if options.pictures and (options.clues or puzzle.difficulty != EASY):
        return sorted(placements, key=lambda placed: placed["length"])
    return sorted(placements, key=lambda placed: placed["clue"]) if options.clues else []


def _listing(puzzle: Puzzle, options: WordSearchOptions) -> Note:
    words = [placed["word"] for placed in puzzle.data["placements"]]
    clued = [
        (f"{at}.", placed["word"], placed.get("clue"))
        for at, placed in enumerate(_by_clue(puzzle, options), 1)
    ]
    if options.pictures:
        return PictureListing(
            tuple((label, options.picture_of(word), options.lengths(word)) for label, word, _ in clued)
            or tuple(("", options.picture_of(word), options.cased(word)) for word in words)
        )
    return Listing(
        tuple((label, f"{clue} {options.lengths(word)}") for label, word, clue in clued)
        or tuple(("", options.cased(word)) for word in words)
    )


def _if_legible(hider: Hider) -> list[str]:
    warning = (
        "the words are too few to break up the message, so parts of it can be read; shorten it, or add words"
    )
    return [warning] * (hider.stretch >= _LEGIBLE_STRETCH)


def _too_small(words: Sequence[Word], size: Size, enough: int, outline: str | Art, difficulty: str) -> str:
    if isinstance(outline, Art) and not field(outline, *size).inside:
        return too_thin(outline, size, enough)
    longest = max(words, key=lambda word: word.length)
    if longest.length > field(outline, *size).longest(STEPS[difficulty]):
        cause = f"{quoted(longest.text)} has {longest.length} letters, too many for a grid of {size}"
    else:
        cause = (
            f"{quoted(longest.text)} and the {len(words) - 1} other words don't all fit in a grid of {size}"
        )
    return f"{cause}; `size: {enough}` would do, or leave `size` out"


KIND = WordSearch()
