"""Cryptogram: a sentence in which every letter stands for another."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from penpaper_print.contract.base import Puzzle, PuzzleKind
from penpaper_print.core.errors import PenpaperError, Problem
from penpaper_print.core.grades import EASY, HARD, MEDIUM
from penpaper_print.core.rng import Rng
from penpaper_print.drawing import grids
from penpaper_print.drawing.figure import Caption, Figure, Scale
from penpaper_print.drawing.shapes import Label as Label
from penpaper_print.drawing.shapes import Lines, Shape, Stroke, Tone, Type
from penpaper_print.families.words.alphabet import alphabet_of, capitals, language_for, letters_of
from penpaper_print.families.words.cases import cell_label, facing, lettered
from penpaper_print.families.words.cells import cells, printed
from penpaper_print.families.words.conventions import conventions_of
from penpaper_print.families.words.rude import rude_in
from penpaper_print.families.words.sentences import LONGEST_WORD, SentenceOptions, our_sentences
from penpaper_print.text.messages import Text, say
from penpaper_print.text.wording import english

STARTER_SHARE = {EASY: 0.45, MEDIUM: 0.2, HARD: 0.0}
"""Of the different letters in the sentence."""
COLUMNS = 17
ROW = 2.1


def cipher(plain: str, rng: Rng, language: str | None = None) -> dict[str, str]:
    """The alphabet in one ring, each letter standing for the next, so that none stands for itself."""
    letters, language = _letters(plain), language_for(plain, language)
    own = [one for one in conventions_of(language).order if one.isalpha()] if language else []
    alphabet = sorted({*alphabet_of(letters, whole=True), *own})
    for _ in range(200):
        ring = rng.shuffled(alphabet)
        key = dict(zip(ring, ring[1:] + ring[:1]))
        if not rude_in(alphabet, language).is_in(_coded(plain, key)):
            break
    return key


def _letters(text: str) -> list[str]:
    return [cell for cell in cells(text) if cell[0].isalpha()]


def _coded(plain: str, key: dict[str, str]) -> str:
    return "".join(key.get(letter, letter) for letter in cells(plain))


def _plain(sentence: str, language: str | None) -> str:
    """Where crosswords have no accents, neither has a code: É and E would need a letter each."""
    plain = capitals(sentence, conventions_of(language).plain_crosswords, language)
    return "".join(letters_of(cell) if cell[1:] else cell for cell in cells(plain))


def wrapped(text: str, columns: int) -> list[str]:
    lines = [""]
    for word in text.split():
        if lines[-1] and len(cells(f"{lines[-1]} {word}")) > columns:
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}".strip()
    return lines


class Cryptogram(PuzzleKind[SentenceOptions]):
    summary = "Crack a code in which each letter stands for another."
    options = SentenceOptions
    aliases = ("cipher", "secret code")

    def default_count(self, options: SentenceOptions) -> int:
        return len(options.own) or 1

    def stock(self, options: SentenceOptions, difficulty: str) -> int:
        return 0 if options.own else len(our_sentences(options.language)) // len(self.difficulties)

    def generate(self, options: SentenceOptions, difficulty: str, rng: Rng, index: int) -> Puzzle:
        # Each grade has its own share of our sentences, so that a ramp repeats none.
        sentences = (
            options.own
            or our_sentences(options.language)[self.difficulties.index(difficulty) :: len(self.difficulties)]
        )
        sentence = sentences[index % len(sentences)]
        plain = _plain(sentence, options.language)
        key = cipher(plain, rng, options.language)
        letters = sorted(set(_letters(plain)))
        count = min(len(letters) - 1, -int(-len(letters) * STARTER_SHARE[difficulty] // 1))
        data = {"sentence": sentence, "given": "".join(sorted(rng.sample(letters, count)))}
        repeats = (
            "there are more puzzles than sentences, so some come again in another code; give more `sentences`",
        )
        return Puzzle(
            _coded(plain, key),
            plain,
            difficulty,
            None,
            data,
            repeats * (index >= len(sentences)),
        )

    def reworded(self, puzzle: Puzzle, options: SentenceOptions, index: int) -> Puzzle:
        # Ours need no mending, and release 1 could leave a puzzle in another sentence's place.
        sentence = options.own[index % len(options.own)] if options.own else ""
        if _letters(plain := _plain(sentence, options.language)) != _letters(puzzle.solution):
            return puzzle
        text = _coded(plain, dict(zip(cells(puzzle.solution), cells(puzzle.text))))
        return replace(puzzle, text=text, solution=plain, data={**puzzle.data, "sentence": sentence})

    def draw(self, puzzle: Puzzle, options: SentenceOptions) -> Figure:
        return lettered(_figure(puzzle, puzzle.data["given"], Type.STRONG), options.case, options.language)

    def draw_solution(self, puzzle: Puzzle, options: SentenceOptions) -> Figure:
        """The sentence as typed; the figure itself is only the rule above it."""
        return Figure(
            14,
            0.2,
            (Lines(((0, 0.1, 14, 0.1),), Stroke.GRID),),
            Scale(2, 8, 8),
            (Caption(puzzle.data["sentence"]),),
        )

    def hint(self, puzzle: Puzzle) -> Text:
        hidden = [
            letter for letter in _letters(puzzle.solution) if letter not in [*cells(puzzle.data["given"])]
        ]
        letter = max(hidden, key=hidden.count)
        return say(
            "cryptogram.hint",
            code=printed(cells(puzzle.text)[cells(puzzle.solution).index(letter)]),
            letter=printed(letter),
        )

    def diagrams(self, options: SentenceOptions) -> dict[str, Figure]:
        return self.diagrams_for(options, english)

    def diagrams_for(self, options: SentenceOptions, words: Callable[[Text], str]) -> dict[str, Figure]:
        puzzle = Puzzle(words(say("cryptogram.example.coded")), words(say("cryptogram.example")))
        lengths = [[len(word) for word in text.split()] for text in (puzzle.text, puzzle.solution)]
        if not lengths[0] or lengths[0] != lengths[1]:
            cause = "the code does not fit the sentence; give `.coded` one letter for each of its letters"
            raise PenpaperError(Problem(cause, "messages/cryptogram.ftl", key="example"))
        return {
            "example": _figure(puzzle, words(say("cryptogram.example.given")), Type.STRONG),
            "solved": _figure(puzzle, puzzle.solution, Type.ANSWER),
        }


def _figure(puzzle: Puzzle, shown: str, look: Type, columns: int = 0) -> Figure:
    longest, length = max(len(cells(word)) for word in puzzle.text.split()), len(cells(puzzle.text))
    given = set(cells(shown))
    columns = columns or max(min(length, COLUMNS if length <= 110 else LONGEST_WORD), longest)
    narrower = partial(_figure, puzzle, shown, look, columns - 1) if columns > longest else None
    lines = list(zip(wrapped(puzzle.text, columns), wrapped(puzzle.solution, columns)))
    shapes: list[Shape] = []
    for row, (coded, plain) in enumerate(lines):
        for x, (code, letter) in enumerate(zip(cells(coded), cells(plain))):
            y = row * ROW
            if code[0].isalpha():
                shapes.append(
                    grids.rect(
                        x,
                        y,
                        1,
                        1.1,
                        Stroke.THIN,
                        Tone.LIGHT if letter in given and look is Type.STRONG else None,
                    )
                )
                shapes.append(cell_label(x + 0.5, y + 1.48, code, 0.6, Type.PLAIN))
            if letter != " " and (letter in given or not code[0].isalpha()):
                shapes.append(cell_label(x + 0.5, y + 0.55, letter, 0.64, look))
    figure = Figure(columns, len(lines) * ROW, tuple(shapes), Scale(7, 7.3, 9))
    return replace(facing(figure, puzzle.solution), narrower=narrower)


KIND = Cryptogram()
