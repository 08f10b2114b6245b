"""Crossword: a criss-cross of the user's answers, a newspaper's lattice from our bank, or a setter's own."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from penpaper_print.contract.base import FittedKind, Puzzle, Room, Wear
from penpaper_print.core.errors import PenpaperError
from penpaper_print.core.grades import EASY, HARD, MEDIUM
from penpaper_print.core.names import listed, quoted
from penpaper_print.core.rng import Rng
from penpaper_print.core.units import Size
from penpaper_print.drawing.figure import Caption, Figure, Listing, Note, PictureListing, Scale
from penpaper_print.drawing.shapes import Label as Label
from penpaper_print.drawing.shapes import Type
from penpaper_print.families.words.cases import in_case as in_case
from penpaper_print.families.words.cases import lettered as lettered
from penpaper_print.families.words.cells import Packing, cells, table
from penpaper_print.families.words.cells import printed as printed
from penpaper_print.families.words.collation import in_order
from penpaper_print.families.words.criss_cross import criss_cross, within
from penpaper_print.families.words.english.bank import bank
from penpaper_print.families.words.examples import blaming_catalog, language_of
from penpaper_print.families.words.options import Word
from penpaper_print.families.words.pictured import ours_for
from penpaper_print.families.words.stock import stock_language
from penpaper_print.formats.crosswords.across_lite import write_puz
from penpaper_print.formats.crosswords.emphasis import unmarked
from penpaper_print.formats.crosswords.ipuz_writing import write_ipuz
from penpaper_print.formats.crosswords.model import BLOCK, LARGEST, lights, numbers, rows_of
from penpaper_print.text.direction import is_right_to_left
from penpaper_print.text.languages import ENGLISH, runs_from_right
from penpaper_print.text.messages import Emphasised, Text, say, series
from penpaper_print.text.wording import english

from . import lattice, stored
from .clue_lists import ClueLists, said_above, said_under
from .options import CrosswordOptions
from .squares import beside_number, corner_numbers, rebus_keys, squares, written

USUAL_WORDS = 10
SCALE = Scale(7, 8, 14)
TIGHT_SCALE, ROOMY_COLUMNS = Scale(6, 8, 14), 16
"""A grid of more columns may have smaller cells, as a newspaper's has, or it would not fit A5."""
SUNDAY_SCALE = Scale(5.5, 8, 14)
"""A finished grid can't be rearranged to fit, and books print a 21x21 on a 6x9 page."""
LARGE_NUMBERS = 0.54
"""Of a cell: the most that a clue's number takes."""
_EXAMPLE = "BRIEF\nI#L#R\nDELAY"
"""Its answers are all in our bank."""
_PICKS = 8
"""So many samples of a list are tried."""


class Crossword(FittedKind[CrosswordOptions]):
    summary = "A criss-cross of your words, a newspaper-style grid with our clues, or a setter's own file."
    options = CrosswordOptions
    aliases = ("criss cross",)

    def generate_for(
        self, room: Room, options: CrosswordOptions, difficulty: str, rng: Rng, index: int
    ) -> Puzzle:
        if options.is_ready_made:
            return stored.of_setter(options.ready_made, difficulty)
        if options.is_lattice:
            return _lattice(room, options, difficulty, rng, index)
        cells = dict.fromkeys(
            max(scale.least, room.least_type / LARGE_NUMBERS) for scale in (SCALE, TIGHT_SCALE)
        )
        boxes = [Size(int(room.width / cell), int(room.height / cell)) for cell in cells]
        rows, words = _arranged(options, rng, index, () if options.size else boxes)
        return stored.of_words(rows, words, options.spelt, difficulty, warnings=options.if_few(words))

    def wear(self, options: CrosswordOptions, difficulty: str) -> Wear | None:
        return (
            Wear(lattice.MOST_USES, lattice.fresh_puzzles(options.side, difficulty))
            if options.is_lattice
            else None
        )

    def answers(self, puzzle: Puzzle, options: CrosswordOptions) -> list[str]:
        """The user's own words come as often as they ask."""
        own = {word.letters for word in options.own}
        return [light.answer for light in lights(rows_of(puzzle.solution)) if light.answer not in own]

    def reworded(self, puzzle: Puzzle, options: CrosswordOptions, index: int) -> Puzzle:
        if options.is_ready_made:
            return self.generate(options, puzzle.difficulty or "", Rng(), index)
        entries = puzzle.data["clues"]
        words = options.as_now_typed((entry["answer"], entry["clue"]) for entry in entries)
        entries = stored.entries_of(rows_of(puzzle.solution), words, options.spelt)
        return replace(puzzle, data={**puzzle.data, "clues": entries})

    def draw(self, puzzle: Puzzle, options: CrosswordOptions) -> Figure:
        # In large print the numbers decide how large a cell is, so larger ones make a smaller grid.
        return replace(
            self._grid(puzzle, options, 0.36), narrower=partial(self._grid, puzzle, options, LARGE_NUMBERS)
        )

    def _grid(self, puzzle: Puzzle, options: CrosswordOptions, number_size: float) -> Figure:
        """A lattice is graded by its words. Any other gives first letters when easy, and no lengths when hard."""
        crossword, grade = stored.crossword_of(puzzle), None if options.is_lattice else puzzle.difficulty
        grid, clues = crossword.grid, ClueLists(crossword, grade != HARD)
        starts = {(light.column, light.row) for light in clues.lights if grade == EASY}
        shapes = [*squares(grid), *corner_numbers(grid, number_size)]
        for x, y in sorted(starts | {*grid.given}, key=lambda spot: spot[::-1]):
            if (x, y) in clues.numbers:
                shapes.append(beside_number((x, y), grid.rows[y][x]))
            else:
                shapes += written((x, y), grid.rows[y][x], Type.CLUE, 0.54)
        notes: list[Note] = [*said_above(crossword)]
        notes += _pictures(puzzle, options, clues) if options.pictures else clues.listings()
        if options.word_bank:
            answers = in_order(
                (options.cased(entry["answer"]) for entry in puzzle.data["clues"]), options.language
            )
            notes.append(Listing((("", series(answers)),), say("crossword.word-bank")))
        notes += said_under(crossword, "copyright")
        tight = SUNDAY_SCALE if options.is_ready_made else TIGHT_SCALE
        scale = tight if len(grid.rows[0]) > ROOMY_COLUMNS else SCALE
        figure = Figure(len(grid.rows[0]), len(grid.rows), tuple(shapes), scale, tuple(notes))
        return options.finished(figure, puzzle.solution)

    def draw_solution(self, puzzle: Puzzle, options: CrosswordOptions) -> Figure:
        figure = self._solved(puzzle, options, {})
        if keys := rebus_keys(stored.grid_of(puzzle)):
            return replace(figure, narrower=partial(self._solved, puzzle, options, keys))
        return figure

    def _solved(self, puzzle: Puzzle, options: CrosswordOptions, keys: dict[str, str]) -> Figure:
        grid = stored.grid_of(puzzle)
        labels = [
            label
            for y, row in enumerate(grid.rows)
            for x, text in enumerate(row)
            if text != BLOCK
            for label in written((x, y), keys.get(text, text), Type.ANSWER)
        ]
        meanings = [
            say("crossword.rebus", key=key, letters=options.cased(text)) for text, key in keys.items()
        ]
        notes: list[Note] = [Caption(series(meanings))] if keys else []
        notes += (
            said_under(stored.crossword_of(puzzle), "explanation") if "explanation" in puzzle.data else ()
        )
        figure = Figure(len(grid.rows[0]), len(grid.rows), (*squares(grid), *labels), SCALE, tuple(notes))
        return options.finished(figure, puzzle.solution)

    def hint(self, puzzle: Puzzle) -> Text:
        return self.hint_for(puzzle, CrosswordOptions())

    def hint_for(self, puzzle: Puzzle, options: CrosswordOptions) -> Text:
        grid = stored.grid_of(puzzle)
        light = max(lights(grid.rows, grid.bars), key=lambda light: len(cells(light.answer)))
        return say(
            "crossword.down.hint" if light.down else "crossword.across.hint",
            number=numbers(grid).get((light.column, light.row), ""),
            letters=options.cased("".join(cells(light.answer)[:2])),
        )

    def exports(self, puzzle: Puzzle) -> dict[str, Any]:
        return {"cells": table(rows_of(puzzle.solution), BLOCK, is_right_to_left(puzzle.solution))}

    def files(self, puzzle: Puzzle) -> dict[str, bytes]:
        return {".ipuz": write_ipuz(stored.crossword_of(puzzle))}

    def exported(self, puzzle: Puzzle, suffix: str, title: str, words: Callable[[Text], str]) -> bytes | None:
        crossword = stored.crossword_of(puzzle)
        crossword = replace(crossword, about=({"title": unmarked(title)} if title else {}) | crossword.about)
        if suffix == ".ipuz":
            return write_ipuz(crossword)

        def html(text: Text) -> str:
            parts = text.parts if isinstance(text, Emphasised) else ((text, False, False),)
            return "".join(
                f"{'<i>' * italic}{'<b>' * bold}{unmarked(words(part))}{'</b>' * bold}{'</i>' * italic}"
                for part, italic, bold in parts
            ).replace("\u00a0", " ")

        lists = ClueLists(crossword)
        texts = [
            html(lists.entry(light, clue, run_in=False)[1])
            for light, clue in zip(lists.lights, crossword.clues)
        ]
        return write_puz(crossword, texts)

    def facts(self, options: CrosswordOptions) -> dict[str, Any]:
        from_right = (
            is_right_to_left(options.own[0].letters)
            if options.own
            else runs_from_right(options.language or "")
        )
        return {"may_have_rebus": options.is_ready_made and not options.grid, "from_right": from_right}

    def diagrams(self, options: CrosswordOptions) -> dict[str, Figure]:
        return self.diagrams_for(options, english)

    def diagrams_for(self, options: CrosswordOptions, words: Callable[[Text], str]) -> dict[str, Figure]:
        clues = {
            words(say(f"crossword.example-{number}")): words(say(f"crossword.example-{number}.clue"))
            for number in range(1, 5)
        }
        # A newspaper's grid gets an example like it, unless the wording has one of its own.
        is_ours = next(iter(clues)) == english(say("crossword.example-1"))
        is_filled = is_ours and (options.is_lattice or options.is_ready_made) and not options.pictures
        language = ENGLISH if is_ours else language_of(words)
        with blaming_catalog("crossword"):
            sample = CrosswordOptions.model_validate(
                {
                    **({"grid": _EXAMPLE} if is_filled else {"words": clues}),
                    "case": options.case,
                    "pictures": options.pictures
                    and all(ours_for(one, stock_language(language)) for one in clues),
                    "word_language": language,
                }
            )
            puzzle = self.generate(sample, MEDIUM if is_filled else HARD, Rng("example"), 0)
        blank = self.draw(puzzle, sample)
        return {
            "example": replace(blank, notes=()),
            "clued": blank,
            "solved": self.draw_solution(puzzle, sample),
        }


def _arranged(
    options: CrosswordOptions, rng: Rng, index: int, boxes: Sequence[Size]
) -> tuple[list[Sequence[str]], list[Word]]:
    """The rows, and the word of each light."""
    most = options.size or Size(LARGEST, LARGEST)
    is_sample = not options.own or bool(options.pick)
    for attempt in range(_PICKS if is_sample else 1):
        usual = max(2, min(26, most.width * most.height // 14)) if options.size else USUAL_WORDS
        chosen, words = options.chosen(rng, index, usual, max(most)), dict[str, list[Word]]()
        packing = Packing(word.letters for word in chosen)
        packed = [packing.packed(word.letters) for word in chosen]
        for letters, word in zip(packed, chosen):
            words.setdefault(letters, []).append(word)
        rows, left = criss_cross(packed, most, rng, is_sample and attempt < _PICKS // 2)
        for box in boxes:
            if len(rows[0]) > box.width or len(rows) > box.height:
                rows = within(packed, box, rng) or rows
        if not left and len(chosen) > 1:
            return [[*map(packing.unpacked, row)] for row in rows], [
                words[light.answer].pop() for light in lights(rows)
            ]
    room = (
        f" within {most}; raise `size`"
        if options.size
        else "; add an answer that has letters in common with it"
    )
    names = listed(quoted(words[letters][0].text) for letters in left) or "a second answer"
    raise PenpaperError(f"{names} can't cross the other answers without touching them side by side{room}")


def _lattice(room: Room, options: CrosswordOptions, difficulty: str, rng: Rng, index: int) -> Puzzle:
    is_sample = bool(options.pick or options.topic)
    for _ in range(_PICKS if is_sample else 1):
        chosen = (
            options.chosen(rng, index, options.side // 3, options.side) if options.own or is_sample else []
        )
        if not options.own:
            chosen = [word for word in chosen if room.used.get(word.letters, 0) < lattice.MOST_USES]
        theme = {word.letters: word for word in chosen if len(word.letters) > 2}
        if rows := lattice.fill(
            options.side, difficulty, [*theme], room.used, rng, _PICKS if is_sample else 1
        ):
            answers = [light.answer for light in lights(rows)]
            words = [theme.get(one) or Word(bank()[one].text, one, bank()[one].clue) for one in answers]
            rating = round(lattice.rare_share([one for one in answers if one not in theme]), 2)
            return stored.of_words(rows, words, options.spelt, difficulty, rating=rating)
    raise lattice.why_not(options.side, difficulty, [*theme], room.used, rng)


def _pictures(puzzle: Puzzle, options: CrosswordOptions, clues: ClueLists) -> list[Note]:
    entries = list(zip(puzzle.data["clues"], clues.lights, clues.crossword.clues))
    return [
        PictureListing(
            tuple(
                (
                    clues.number(light),
                    options.picture_of(entry["answer"]),
                    f"({clue.enumeration})" * clues.enumerated,
                )
                for entry, light, clue in entries
                if entry["direction"] == direction
            ),
            say(f"crossword.{direction}"),
        )
        for direction in ("across", "down")
    ]


KIND = Crossword()
