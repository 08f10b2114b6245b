"""The SVG of every puzzle, solution and board, as jobs for the workers."""

from collections.abc import Iterator
from typing import Any, NamedTuple, cast

from penpaper_print import catalog
from penpaper_print.contract.base import GameKind, Puzzle
from penpaper_print.contract.options import Options
from penpaper_print.drawing.figure import Figure
from penpaper_print.drawing.style import Style
from penpaper_print.layout.content import Content
from penpaper_print.layout.single import single_page
from penpaper_print.spec.parts import SheetSection
from penpaper_print.text.messages import Text, say


class PuzzlePictures(NamedTuple):
    """A worker draws the puzzle again, which costs less than sending it the figures."""

    name: str
    title: str
    kind: str
    options: Options
    puzzle: Puzzle
    style: Style

    def figure(self) -> Figure:
        kind: Any = catalog.load("puzzle", self.kind)
        return cast(Figure, kind.draw_for(self.puzzle, self.options, self.style.words))

    def solution(self) -> Figure | None:
        kind: Any = catalog.load("puzzle", self.kind)
        return cast(Figure | None, kind.draw_solution_for(self.puzzle, self.options, self.style.words))


def svg_of(figure: Figure, style: Style, title: Text, exact: bool = False) -> str:
    from penpaper_print.render.svg import paint_svg

    return paint_svg(single_page(figure, style, exact), style, style.words(title))


def puzzle_jobs(content: Content) -> list[PuzzlePictures]:
    book = content.book
    return [
        PuzzlePictures(
            slot.id,
            _title(
                content, f"{slot.section.heading} {slot.number}" + (f", {slot.title}" if slot.title else "")
            ),
            slot.section.kind.name,
            slot.options,
            puzzle,
            book.style,
        )
        for slot, puzzle in content.made.items
    ]


def puzzle_files(job: PuzzlePictures) -> dict[str, bytes]:
    kind: Any = catalog.load("puzzle", job.kind)
    files = {f"{job.name}.svg": svg_of(job.figure(), job.style, job.title)}
    if solution := job.solution():
        files[f"{job.name}-solution.svg"] = svg_of(
            solution, job.style, say("book.solution-of", title=job.title)
        )
    beside = {job.name + suffix: data for suffix, data in kind.files(job.puzzle).items()}
    return {name: text.encode() for name, text in files.items()} | beside


def sheet_files(content: Content) -> Iterator[tuple[str, str]]:
    style = content.book.style
    for section in content.book.sections:
        if not isinstance(section, SheetSection):
            continue
        title = _title(content, section.heading)
        if isinstance(section.kind, GameKind):
            yield f"{section.id}-board.svg", svg_of(content.board(section), style, title)
        else:
            yield f"{section.id}-paper.svg", svg_of(content.rulings[section], style, title, exact=True)


def figures_of(content: Content) -> Iterator[tuple[str, Figure, Figure | None, bool]]:
    """Each board, paper and puzzle: its title, its figure, its solution, and whether it is in millimetres."""
    for section in content.book.sections:
        if isinstance(section, SheetSection):
            is_game = isinstance(section.kind, GameKind)
            yield (
                section.heading,
                content.board(section) if is_game else content.rulings[section],
                None,
                not is_game,
            )
    for job in puzzle_jobs(content):
        yield (
            job.title,
            job.figure(),
            job.solution(),
            False,
        )


def _title(content: Content, name: str) -> str:
    return f"{content.book.title}: {name}" if content.book.title else name
