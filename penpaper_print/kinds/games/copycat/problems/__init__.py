"""Copycat puzzles: hand out a string of compass letters among a few dots, so that no path gets stuck."""

from operator import itemgetter
from typing import Annotated, Any, Literal

from pydantic import Field

from penpaper_print.contract.base import Entry, Puzzle, SolvableKind, Verdict
from penpaper_print.contract.options import Options, Sides
from penpaper_print.core.errors import PenpaperError
from penpaper_print.core.grades import EASY, EXPERT, GRADES, HARD, MEDIUM
from penpaper_print.core.rng import Rng
from penpaper_print.core.units import Size
from penpaper_print.drawing.figure import Figure
from penpaper_print.formats.files import UserFile
from penpaper_print.kinds.games.copycat.pictures import compass_name, path_name, paths_picture
from penpaper_print.kinds.games.copycat.riddle import NAMES as NAMES
from penpaper_print.kinds.games.copycat.riddle import Riddle, parse
from penpaper_print.text.messages import Text, all_of, say, spaced
from penpaper_print.text.wording import english

from .growing import Grower
from .page import puzzle_picture
from .solving import Choice, Search, graded, is_beyond

USUAL = {EASY: (5, 2), MEDIUM: (6, 2), HARD: (6, 3), EXPERT: (7, 3)}
"""Each grade's side and dots, where the user leaves them out."""
EXAMPLES = {4: "4x3 0,2 3,1 EWNSWE", 8: "4x3 0,2 3,0 E,SW,E,SE,N,NW"}
FILLED_EXAMPLES = {4: "3x3 0,0 2,2 NWSNESE", 8: "3x3 0,2 2,0 E,SW,NW,SE,N,NE,W"}
_BEAM_WIDTHS = (12, 12, 24, 24, 48, 48, *[64] * 160)


class CopycatOptions(Options):
    size: Annotated[Size, Sides(4, 9)] | None = Field(
        None, description="Points across and down; left out, from 5 for easy to 7 for expert."
    )
    dots: int | None = Field(
        None, ge=2, le=4, description="How many paths; left out, 2 for easy and medium and 3 above."
    )
    directions: Literal[4, 8] = Field(4, description="With 8, steps may be diagonal.")
    fill: bool = Field(False, description="The paths visit every point.")

    def shape(self, grade: str) -> tuple[Size, int]:
        side, dots = USUAL[grade]
        return self.size or Size(side, side), self.dots or dots


class Copycat(SolvableKind[CopycatOptions]):
    summary = "Share out a string of compass steps among the dots, so that no path gets stuck."
    options = CopycatOptions
    difficulties = GRADES

    def generate(self, options: CopycatOptions, difficulty: str, rng: Rng, index: int) -> Puzzle:
        grower = Grower(*options.shape(difficulty), options.directions, options.fill, difficulty, rng)
        for width in _BEAM_WIDTHS:
            if riddle := grower.grow(width):
                verdict = self.solve(str(riddle))
                if verdict.solution and verdict.difficulty == difficulty:
                    return Puzzle(str(riddle), verdict.solution, difficulty, verdict.rating)
        raise PenpaperError(f"no {difficulty} Copycat turned up with these options; try another size or seed")

    def canonical(self, text: str) -> str:
        return str(parse(text))

    def read(self, file: UserFile, options: CopycatOptions) -> list[Entry]:
        warning = "this puzzle has eight directions; add `directions: 8`, so that the rules explain them"
        return [
            entry._replace(warnings=(warning,))
            if parse(entry.text).directions > options.directions
            else entry
            for entry in super().read(file, options)
        ]

    def solve(self, text: str, explain: bool = False) -> Verdict:
        riddle = parse(text)
        search = Search(riddle)
        drawings = search.drawings(riddle.start)
        if not drawings:
            return Verdict(0, trouble="however the letters are shared out, the paths get stuck")
        if len(drawings) > 1:
            one, other = (riddle.drawing(search.owners(drawing)) for drawing in drawings)
            return Verdict(2, trouble=f"both {one} and {other} fit")
        choices = search.choices()
        steps = (
            tuple(english(_told(riddle, at, choice)) for at, choice in enumerate(choices)) if explain else ()
        )
        return Verdict(1, riddle.drawing([choice.owner for choice in choices]), *graded(choices), steps)

    def hint(self, puzzle: Puzzle) -> Text:
        """The choice that needs the longest look, and where its most tempting wrong turn ends."""
        riddle = parse(puzzle.text)
        choices = Search(riddle).choices()
        at = max(range(len(choices)), key=lambda at: max(choices[at].wrong.values(), default=0))
        choice = choices[at]
        given = say(
            "copycat-problems.hint",
            number=at + 1,
            letter=compass_name(riddle.letters[at]),
            dot=path_name(choice.owner),
        )
        if not choice.wrong:
            return given
        return spaced(given, _fate(riddle, at, *max(choice.wrong.items(), key=itemgetter(1)), "hint"))

    def draw(self, puzzle: Puzzle, options: CopycatOptions) -> Figure:
        return puzzle_picture(parse(puzzle.text))

    def draw_solution(self, puzzle: Puzzle, options: CopycatOptions) -> Figure:
        riddle = parse(puzzle.text)
        return paths_picture(riddle, riddle.deal(puzzle.solution))

    def diagrams(self, options: CopycatOptions) -> dict[str, Figure]:
        riddle, choices, slip = _example(options)
        owners = [choice.owner for choice in choices]
        return {
            "example": paths_picture(riddle, []),
            "stuck": paths_picture(riddle, [*owners[:slip], *choices[slip].wrong]),
            "solved": paths_picture(riddle, owners),
        }

    def facts(self, options: CopycatOptions) -> dict[str, Any]:
        riddle, choices, slip = _example(options)
        return {
            "letters": spaced(*map(compass_name, riddle.letters)),
            "owners": spaced(*(path_name(choice.owner) for choice in choices)),
            "steps": [_told(riddle, at, choice) for at, choice in enumerate(choices[: slip + 2])],
            "slip": slip + 1,
        }


def _example(options: CopycatOptions) -> tuple[Riddle, list[Choice], int]:
    """The worked example, the way through it, and the first letter at which one can go wrong."""
    riddle = parse((FILLED_EXAMPLES if options.fill else EXAMPLES)[options.directions])
    choices = Search(riddle).choices()
    return riddle, choices, next(at for at, choice in enumerate(choices) if choice.wrong)


def _fate(riddle: Riddle, at: int, dot: int, look: int, where: str) -> Text:
    """What comes of giving a letter to the wrong dot, `look` letters later."""
    if is_beyond(look):
        return say("copycat-problems.stuck-later", dot=path_name(dot), where=where)
    key = "copycat-problems.stuck-next" if look == 1 else "copycat-problems.stuck-by"
    return say(
        key,
        dot=path_name(dot),
        where=where,
        number=at + look + 1,
        letter=compass_name(riddle.letters[at + look]),
    )


def _told(riddle: Riddle, at: int, choice: Choice) -> Text:
    letter, owner = compass_name(riddle.letters[at]), path_name(choice.owner)
    if not choice.wrong and not choice.also:
        return say("copycat-problems.only", dot=owner, letter=letter)
    able = all_of(path_name(dot) for dot in sorted([choice.owner, *choice.wrong, *choice.also]))
    alike = all_of(path_name(dot) for dot in (choice.owner, *choice.also))
    return spaced(
        say("copycat-problems.several", dots=able, letter=letter),
        *(_fate(riddle, at, dot, look, "step") for dot, look in choice.wrong.items()),
        say("copycat-problems.alike", dots=alike, dot=owner)
        if choice.also
        else say("copycat-problems.so", dot=owner),
    )


KIND = Copycat()
