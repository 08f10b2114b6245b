"""Logic grid: the “who owns the zebra” puzzle, with clues in sentences and a staircase grid to tick."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from penpaper_print.contract.base import Entry, Puzzle, text_lines
from penpaper_print.core.errors import PenpaperError
from penpaper_print.core.grades import EASY
from penpaper_print.core.names import quoted
from penpaper_print.core.rng import Rng
from penpaper_print.drawing.figure import Figure, Listing, Note, Preamble
from penpaper_print.families.logic.kind import LogicKind, hint_of
from penpaper_print.formats.files import UserFile
from penpaper_print.logic.builder import Known, Model
from penpaper_print.logic.setting.clues import needed_clues
from penpaper_print.logic.solvers.proof import solutions
from penpaper_print.text.messages import Emphasised, Text, say

from .clues import MIXES, SORTS, Clue, chart_of, rules_of, sentence, true_clue
from .figures import answer_table, staircase
from .options import MOST_CATEGORIES, MOST_ITEMS, LogicGridOptions
from .stories import ITEMS, NAMES, OWN, STORIES, Story, ours, unnamed

_FORM = "cafe 3x3 0,4,7 is:a1:b2,before:a2:a3"
_MOST_CLUES = 60


class Case(NamedTuple):
    key: str
    categories: int
    names: Sequence[int]  # which of ours; one for each person
    clues: Sequence[Clue]

    def story(self, options: LogicGridOptions | None = None) -> Story:
        if self.key != OWN:
            return ours(self.key, self.categories, self.names)
        own = options and options.own_story
        fits = own and [*map(len, own.items)] == [len(self.names)] * self.categories
        return own if own and fits else unnamed(self.categories, len(self.names))


class LogicGrid(LogicKind[LogicGridOptions, Case]):
    summary = "Work out who goes with what from a few sentences, ticking and crossing a staircase grid."
    options = LogicGridOptions
    is_table = True
    aliases = ("zebra", "zebra puzzle", "einstein", "logic problem")

    def difficulties_for(self, options: LogicGridOptions) -> tuple[str, ...]:
        size = len(own.items[0]) if (own := options.own_story) else options.size or 4
        return self.difficulties[: 2 if size == 3 else 3]

    def rules(self, clues: Case) -> Model:
        return rules_of(clues.story(), clues.clues)

    def generate(self, options: LogicGridOptions, difficulty: str, rng: Rng, index: int) -> Puzzle:
        if options.takes_turns():
            options = options.model_copy(update={"story": STORIES[index % len(STORIES)]})
        return super().generate(options, difficulty, rng, index)

    def attempt(self, options: LogicGridOptions, difficulty: str, rng: Rng) -> Case | None:
        own = options.own_story
        count, size = (
            (len(own.items), len(own.items[0])) if own else (1 + (options.facts or 3), options.size or 4)
        )
        people = list(zip(range(size), *(rng.shuffled(range(size)) for _ in range(count - 1))))
        sorts = [
            one for one in MIXES[difficulty] if options.ordered or not own or one not in ("before", "next")
        ]
        drawn = (true_clue(rng.choice(sorts), people, rng) for _ in range(count * size * (count + size) // 3))
        # The plainest clues are dropped first, but for an easy puzzle's way in.
        pool = sorted(
            dict.fromkeys(filter(None, drawn)), key=lambda clue: (clue.sort == "is") == (difficulty == EASY)
        )
        story = unnamed(count, size)
        if not (kept := needed_clues(rules_of(story, pool), [(at,) for at in range(len(pool))], difficulty)):
            return None
        clues = rng.shuffled(pool[at] for at in kept)
        for clue in list(clues):
            # A clue that only shortens the way is still redundant.
            if len(solutions(rules_of(story, rest := [one for one in clues if one != clue]))) == 1:
                clues = rest
        if len({clue.sort for clue in clues}) < min(3, len(clues)):
            return None
        return Case(
            options.story or OWN, count, range(size) if own else sorted(rng.sample(range(NAMES), size)), clues
        )

    def read(self, file: UserFile, options: LogicGridOptions) -> list[Entry]:
        return self.canonical_entries(file, text_lines(file))

    def parse(self, text: str) -> Case:
        found = re.fullmatch(
            r"([a-z-]+) ([3-9])x([3-9]) ([0-9]{1,2}(?:,[0-9]{1,2})*) (\S+)", " ".join(text.lower().split())
        )
        if not found or found[1] not in (*STORIES, OWN):
            raise PenpaperError(f"this is not in the form that the kind reads; write it like {_FORM}")
        count, size, names = int(found[2]), int(found[3]), [int(name) for name in found[4].split(",")]
        most = (MOST_CATEGORIES, MOST_ITEMS) if found[1] == OWN else (4, ITEMS)
        if (
            count > most[0]
            or size > most[1]
            or not len(set(names)) == len(names) == size
            or max(names) >= NAMES
        ):
            raise PenpaperError(
                f"this story takes up to {most[0]}x{most[1]}, with a name from 0 to {NAMES - 1} for each"
            )
        clues = []
        for word in found[5].strip(",").split(","):
            sort, *items = word.split(":")
            is_item = re.compile(f"[a-{'abcde'[count - 1]}][1-{size}]").fullmatch
            if (
                SORTS.get(sort) != len(set(items))
                or len(set(items)) < len(items)
                or not all(map(is_item, items))
            ):
                raise PenpaperError(f"{quoted(word)} is no clue; write it like {_FORM.split()[-1]}")
            clues.append(Clue(sort, tuple((ord(item[0]) - ord("a"), int(item[1]) - 1) for item in items)))
        if len(clues) > _MOST_CLUES:
            raise PenpaperError(f"this has {len(clues):,} clues; the limit is {_MOST_CLUES}")
        return Case(found[1], count, names, clues)

    def write(self, clues: Case) -> str:
        words = (
            ":".join([sort, *(f"{'abcde'[one]}{at + 1}" for one, at in items)]) for sort, items in clues.clues
        )
        return f"{clues.key} {clues.categories}x{len(clues.names)} {','.join(map(str, clues.names))} {','.join(words)}"

    def answer(self, clues: Case, known: Known) -> str:
        """For each person, their place in every category."""
        chart = chart_of(clues.categories, len(clues.names))
        places = (
            [known.where(chart.within((0, at), one))[0] for one in range(1, chart.categories)]
            for at in range(chart.size)
        )
        return "/".join("".join(str(place + 1) for place in (at, *its)) for at, its in enumerate(places))

    def example(self, options: LogicGridOptions) -> str:
        return "pet-show 3x3 0,1,2 is:a1:b2,before:a3:a1,is:b1:c3"

    def cells_in_figure(self, clues: Case) -> None:
        """Its rows and columns have names."""

    def hint_for(self, puzzle: Puzzle, options: LogicGridOptions) -> Text | None:
        case = self.parse(puzzle.text)
        return hint_of(rules_of(case.story(options), case.clues))

    def exports(self, puzzle: Puzzle) -> Mapping[str, Any]:
        return {"story": puzzle.text.split()[0]}

    def draw(self, puzzle: Puzzle, options: LogicGridOptions) -> Figure:
        case = self.parse(puzzle.text)
        story = case.story(options)
        notes: list[Note] = [
            Listing(tuple((str(at), sentence(story, one)) for at, one in enumerate(case.clues, 1)))
        ]
        if story.key != OWN:
            title, scene = say(f"stories.{story.key}"), say(f"stories.{story.key}.scene")
            notes.append(
                Preamble(Emphasised(((title, False, True), (" ", False, False), (scene, False, False))))
            )
        return replace(staircase(story), notes=tuple(notes))

    def draw_solution(self, puzzle: Puzzle, options: LogicGridOptions) -> Figure:
        people = [[int(place) - 1 for place in person] for person in puzzle.solution.split("/")]
        return answer_table(self.parse(puzzle.text).story(options), people)


KIND = LogicGrid()
