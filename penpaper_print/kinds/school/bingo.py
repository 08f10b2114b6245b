"""Bingo: cards of numbers or of words, and a list for the caller."""

import re
from fractions import Fraction
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from penpaper_print.contract.base import Extra, Puzzle, PuzzleKind
from penpaper_print.contract.options import Square
from penpaper_print.core.errors import PenpaperError, Problem
from penpaper_print.core.names import listed, quoted
from penpaper_print.core.rng import Rng
from penpaper_print.drawing import grids, signs
from penpaper_print.drawing.figure import Caption, Figure, Listing, Scale
from penpaper_print.drawing.shapes import Image, Label, Lines, Poly, Shape, Stroke, Tone, Type
from penpaper_print.families.words.options import Word
from penpaper_print.families.words.pictured import PicturedOptions
from penpaper_print.text.messages import Text, say

FREE = ""
HEAD = 0.7
PICTURE = 0.78
PICTURE_TOPIC = "animals"
"""With no words and no topic. All the cards share one list, so the topics can't take turns."""
COLUMNS = tuple(say(f"bingo.column-{number}") for number in range(1, 6))
_NUMBER = re.compile(r"(-?\d{0,9}\.?\d{1,9}|-?\d{1,9}/[1-9]\d{0,8})(%?)", re.ASCII)


def value_of(text: str) -> Fraction | None:
    """Of a square such as 12, -3, 0.5, 1/2 or 50%."""
    found = _NUMBER.fullmatch(text.replace("\u2212", "-"))
    return Fraction(found[1]) / (100 if found[2] else 1) if found else None


class BingoOptions(PicturedOptions):
    size: Annotated[int, Square(range(3, 6))] | None = Field(
        None, description="Left out, the largest that the words fill."
    )
    numbers: int = Field(
        75, ge=8, le=200, description="With no words and no topic, cards have numbers from 1 to this."
    )
    free: bool = Field(True, description="The middle square of a 3x3 or 5x5 card is free.")

    def spelt(self, text: str) -> str:
        """A square shows its text, so 1.5 and 15 differ."""
        return text.casefold()

    @classmethod
    def shaping(cls, recipe: dict[str, Any]) -> dict[str, Any]:
        """`pick` draws the caller's list from the words in their order as typed, and the cards must match it."""
        shaping = super().shaping(recipe) | {"accents": None}
        # Only our own words have a language.
        shaping |= (
            {} if recipe["topic"] or (recipe["pictures"] and not recipe["words"]) else {"word_language": None}
        )
        if recipe["words"] and recipe["pick"]:
            shaping["words"] = [text.casefold() for text in recipe["words"]]
        return (
            shaping | {"numbers": None}
            if recipe["words"] or recipe["topic"] or recipe["pictures"]
            else shaping
        )

    @property
    def has_words(self) -> bool:
        return bool(self.own or self.topic or self.pictures)

    def pool(self) -> list[Word]:
        """All that may be called. With `pick`, the whole section shares one choice of words."""
        if not self.has_words:
            return [Word(str(number), str(number)) for number in range(1, self.numbers + 1)]
        words = sorted(self.own) or self.our_words(self.topic or PICTURE_TOPIC)
        return Rng("pool").sample(words, self.picked(words)) if self.pick else words

    def takes_turns(self) -> bool:
        return self.has_words and super().takes_turns()

    def for_pupil(self, seed: str) -> None:
        return None

    def alike_in_clue(self) -> list[list[Word]]:
        """A caller who read out such a clue would be calling several squares."""
        by_clue: dict[str, list[Word]] = {}
        for word in self.pool():
            by_clue.setdefault("".join(word.clue.casefold().split()).rstrip("."), []).append(word)
        return [words for clue, words in by_clue.items() if clue and len(words) > 1]

    def alike_in_value(self) -> list[list[Word]]:
        """A sum that comes to 0.5 comes to 1/2 as well."""
        by_value: dict[Fraction, list[Word]] = {}
        for word in self.pool():
            if (value := value_of(word.text)) is not None:
                by_value.setdefault(value, []).append(word)
        return [words for words in by_value.values() if len(words) > 1 and any(word.clue for word in words)]

    def warnings(self) -> list[str]:
        equal = [
            f"{listed(quoted(word.text) for word in words[:5])} are one number, so a call for one may fit "
            "another; keep one, or see that each clue says which form it wants"
            for words in self.alike_in_value()[:20]
        ]
        return (
            super().warnings()
            + equal
            + [
                f"{listed(quoted(word.text) for word in words[:5])} have one clue, {quoted(words[0].clue)}, so the "
                "caller's list gives them without it; give each a clue of its own"
                for words in self.alike_in_clue()[:20]
            ]
        )

    def squares(self, side: int) -> int:
        return side * side - (self.free and side % 2)

    def side(self) -> int:
        return self.size or next((side for side in (5, 4) if self.squares(side) <= len(self.pool())), 3)

    @model_validator(mode="after")
    def _fills_a_card(self) -> Self:
        side, calls = self.side(), len(self.pool())
        if calls < self.squares(side):
            remedy = "add more" + (", or lower `size`" if side > 3 else "")
            raise PenpaperError(
                Problem(
                    f"a card of {side}x{side} needs {self.squares(side)} entries, and there are {calls}; {remedy}"
                )
            )
        return self


class Bingo(PuzzleKind[BingoOptions]):
    summary = "Different cards of numbers or words, with a list for the caller."
    options = BingoOptions
    difficulties = ()
    is_cut_apart = True

    def generate(self, options: BingoOptions, difficulty: str, rng: Rng, index: int) -> Puzzle:
        side, pool = options.side(), [word.text for word in options.pool()]
        if options.has_words or len(pool) < side * side:
            cells = rng.sample(pool, options.squares(side))
            cells[len(cells) // 2 : len(cells) // 2] = [FREE] * (side * side - len(cells))
        else:
            # Each column has its own stretch of the numbers, so that a call is quickly found.
            columns = [
                rng.sample(pool[len(pool) * at // side : len(pool) * (at + 1) // side], side)
                for at in range(side)
            ]
            cells = [column[row] for row in range(side) for column in columns]
            if options.squares(side) < len(cells):
                cells[len(cells) // 2] = FREE
        return _card([cells[start : start + side] for start in range(0, len(cells), side)])

    def reworded(self, puzzle: Puzzle, options: BingoOptions, index: int) -> Puzzle:
        if not options.own:
            return puzzle
        card = puzzle.data["card"]
        words = iter(options.as_now_typed((text, "") for row in card for text in row))
        return _card([[next(words).text for _ in row] for row in card])

    def draw(self, puzzle: Puzzle, options: BingoOptions) -> Figure:
        rows = puzzle.data["card"]
        side, top = len(rows), HEAD if len(rows) == 5 else 0.0
        shapes: list[Shape] = [grids.rect(0, 0, side, top, Stroke.FRAME, Tone.ACCENT)] if top else []
        shapes += [
            Label(x + 0.5, top / 2, letter, 0.5, Type.REVERSED)
            for x, letter in enumerate(COLUMNS if top else ())
        ]
        shapes += grids.moved(grids.squares(side, side), 0, top)
        for y, row in enumerate(rows):
            for x, text in enumerate(row):
                if options.pictures and text != FREE:
                    shapes.append(Image(x + 0.5, top + y + 0.5, PICTURE, PICTURE, options.picture_of(text)))
                else:
                    shapes += _square(x + 0.5, top + y + 0.5, options.cased(text))
        return Figure(
            side,
            side + top,
            tuple(shapes),
            Scale(18 if options.pictures else 11, 22 if options.has_words else 15, 36),
        )

    def draw_solution(self, puzzle: Puzzle, options: BingoOptions) -> None:
        return None

    def facts(self, options: BingoOptions) -> dict[str, bool]:
        return {"has_star": options.free and options.side() % 2 == 1}

    def key_extras(self, options: BingoOptions) -> list[Extra]:
        calls = Rng("calls").shuffled(options.pool())
        unclear = {word for words in options.alike_in_clue() for word in words}
        entries: tuple[tuple[Text, Text], ...] = tuple(
            (f"{at}.", _call(word) if word.clue and word not in unclear else word.text)
            for at, word in enumerate(calls, 1)
        )
        if not options.has_words:
            entries = tuple(
                (
                    "",
                    say("bingo.call", column=COLUMNS[_column(int(w.text), len(calls))], number=w.text)
                    if options.side() == 5 and len(calls) > 24
                    else w.text,
                )
                for w in calls
            )
        how = Caption(say("bingo.how-to-call"))
        rule = Lines(((0, 0.1, 20, 0.1),), Stroke.GRID)
        return [
            Extra(
                say("bingo.callers-list"), Figure(20, 0.2, (rule,), Scale(2, 5, 20), (how, Listing(entries)))
            )
        ]


def _call(word: Word) -> Text:
    """A number before its sum would run into the number of the call, and into the sum."""
    form = "clue" if value_of(word.text) is None else "sum"
    return say(f"bingo.call-{form}", square=word.text, clue=word.clue)


def _card(rows: list[list[str]]) -> Puzzle:
    return Puzzle("/".join(",".join(row) for row in rows), "", data={"card": rows})


def _column(number: int, highest: int) -> int:
    return next(at for at in range(5) if number <= highest * (at + 1) // 5)


def _square(x: float, y: float, text: str) -> list[Shape]:
    if text == FREE:
        return [Poly(signs.star(x, y + 0.02, 0.34), Stroke.THIN, Tone.LIGHT)]
    if text.isdigit() or value_of(text) is not None:
        return [Label(x, y, text, 0.44, fit=0.88)]
    words = text.split()
    cut = min(
        range(1, len(words) + 1), key=lambda at: max(len(" ".join(words[:at])), len(" ".join(words[at:])))
    )
    lines = [line for line in (" ".join(words[:cut]), " ".join(words[cut:])) if line]
    return [
        Label(x, y + (at - (len(lines) - 1) / 2) * 0.26, line, 0.21, fit=0.9) for at, line in enumerate(lines)
    ]


KIND = Bingo()
