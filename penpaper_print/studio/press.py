"""The studio's worker: the command's pipeline, with files kept in memory and a page painted when asked for."""

import gc
import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from penpaper_print.core.errors import PenpaperError, Problem
from penpaper_print.drawing.marks import Anchor, Area, Group, Mark, Page
from penpaper_print.drawing.style import Style
from penpaper_print.formats.files import Folder, UserFile, bounded
from penpaper_print.generation.items import make_items
from penpaper_print.generation.lock import Lock, read_lock
from penpaper_print.generation.workers import Progress, Workers
from penpaper_print.layout.content import Content, Drawings, puzzle_anchor
from penpaper_print.layout.document import lay_out
from penpaper_print.pipeline import pictures
from penpaper_print.pipeline.printing import print_book
from penpaper_print.render.pdf import About, paint_pdf
from penpaper_print.render.png import paint_quickly
from penpaper_print.spec.load import load_tree
from penpaper_print.spec.tree import read_tree

from .jobs import Job, Outcome
from .workspace import Workspace

_PIXELS = (100, 2400)


class _Shown(NamedTuple):
    content: Content
    parts: dict[str, tuple[Sequence[Page], Style]]


class Press:
    def __init__(self, cores: int, scratch: Path | None = None) -> None:
        self.cores, self.workspace = cores, Workspace(scratch)
        self._shown: _Shown | None = None
        self._lock: tuple[bytes, Lock] = b"", Lock()
        self._drawn: tuple[object, Drawings] = None, {}

    def warm_up(self) -> None:
        """A first small book loads the libraries and the fonts before anyone is waiting."""
        self.build(Job(0, "", "title: T\nsections:\n- text: '**a** *b*'\n"), lambda *_: None)
        self.answer("pages/book/1.png", {})
        self._shown = None
        gc.freeze()

    def build(self, job: Job, progress: Progress) -> Outcome:
        folder = Folder()
        # The collector would go through the last book's figures again and again, for a third of the time.
        gc.disable()
        try:
            folder = self.workspace.folder(job.files, job.contents.__getitem__, job.home)
            outcome = self._built(job, folder, progress)
        except PenpaperError as error:
            outcome = Outcome(job.revision, problems=error.problems)
        finally:
            gc.enable()

        def named(problems: Iterable[Problem]) -> list[Problem]:
            """As the spec names them, with no word of the folders that they are kept in."""
            folders = re.compile(
                "|".join(re.escape(f"{one}{os.sep}") for one in (self.workspace.path, job.home) if one)
            )
            return [
                replace(
                    one,
                    message=folders.sub("", one.message),
                    file=one.file
                    if one.file in ("", job.name)
                    else self.workspace.name_of(one.file, job.home),
                )
                for one in problems
            ]

        opened = [self.workspace.name_of(path, job.home) for path in folder.opened.values()]
        return outcome._replace(
            opened=opened, problems=named(outcome.problems), warnings=named(outcome.warnings)
        )

    def _built(self, job: Job, folder: Folder, progress: Progress) -> Outcome:
        book = load_tree(read_tree(bounded(UserFile(job.name, job.text.encode(errors="replace")))), folder)
        if job.lock != self._lock[0]:
            self._lock = job.lock, read_lock(UserFile("", job.lock)) if job.lock else Lock()
        with Workers(self.cores) as workers:
            made = make_items(book, self._lock[1], workers, progress, job.reroll)
        book = made.book
        # A picture or a catalog may have changed under the same name.
        sources = (
            book.settings.language,
            book.style.words.short_cells,
            job.files,
            [*map(_stamp, folder.opened.values())],
        )
        content = Content(book, made, self._drawn[1] if sources == self._drawn[0] else None)
        self._drawn = sources, content.drawings
        laid = lay_out(content, lazily=not job.final)
        warnings = [*book.warnings, *made.warnings]
        if job.final:
            pdfs, advice, printers = print_book(content, laid, progress, Path(job.name).stem)
            return Outcome(job.revision, warnings=warnings + printers, advice=advice, pdfs=pdfs)
        parts = {"book": (laid.pages, book.style), "key": (laid.key_pages, book.style)}
        if book.cover:
            from penpaper_print.layout.cover import cover_pages

            covers, style, cover_warnings = cover_pages(content, len(laid.pages))
            parts["cover"], warnings = ([covers["-cover"]], style), warnings + cover_warnings
        preview = {
            "parts": {
                part: {"count": len(pages), "width": pages[0].width, "height": pages[0].height}
                for part, (pages, _) in parts.items()
                if pages
            },
            "bound": book.is_bound,
            "from_right": book.style.regular.from_right,
        }
        if made.lock != self._lock[1] or not job.lock:
            self._lock = made.lock.text().encode(), made.lock
        self._shown = _Shown(content, parts)
        serials = [one.serial for one in made.lock.sections if not one.spare]
        warnings += [*laid.warnings, *book.templates.gaps()]
        return Outcome(job.revision, (), (), warnings, book.readings, self._lock[0], serials, preview)

    def answer(self, path: str, query: Mapping[str, str]) -> bytes | None:
        """`pages/PART/N.png`, `pages/PART/N.json` or `puzzles/ID.svg` of the last good book. None if there is none."""
        shown, (sort, _, rest) = self._shown, path.partition("/")
        name, _, suffix = rest.rpartition(".")
        if shown and sort == "puzzles":
            job = next((one for one in pictures.puzzle_jobs(shown.content) if one.name == name), None)
            figure = job and (("solved" in query and job.solution()) or job.figure())
            return pictures.svg_of(figure, job.style, job.title).encode() if job and figure else None
        part, _, number = name.partition("/")
        pages, style = shown.parts.get(part, ((), None)) if shown else ((), None)
        if not shown or not style or not number.isdecimal() or not 1 <= int(number[:9]) <= len(pages):
            return None
        page = pages[int(number) - 1]
        if suffix == "json":
            return _described(page, shown.content)
        pixels = int(asked) if (asked := query.get("pixels", "")[:9]).isdecimal() else 0
        dpi = 72 * max(_PIXELS[0], min(pixels, _PIXELS[1])) / max(page.width, page.height)
        return paint_quickly(paint_pdf([page], style, About(interactive=False)), dpi)


def _stamp(path: Path) -> tuple[Path, int, int]:
    return path, path.stat().st_mtime_ns, path.stat().st_size


def _described(page: Page, content: Content) -> bytes:
    areas = {area.anchor: area for area in _areas(page.marks, 0, 0)}
    spots = [
        {
            "id": slot.id,
            "name": f"{slot.section.heading} {slot.number}",
            "own": bool(slot.section.own) or slot.options.is_ready_made,
            "box": area[:4],
        }
        for slot, _ in content.made.items
        if (area := areas.get(puzzle_anchor(slot)))
    ]
    is_blank = all(isinstance(mark, Anchor) for mark in page.marks)
    blank = "" if not is_blank else "back" if content.book.settings.is_class_set else "before-part"
    return json.dumps({"spots": spots, "blank": blank}).encode()


def _areas(marks: Iterable[Mark], x: float, y: float) -> Iterator[Area]:
    for mark in marks:
        if isinstance(mark, Area):
            yield mark._replace(x=round(x + mark.x, 1), y=round(y + mark.y, 1))
        elif isinstance(mark, Group) and not mark.repeated:
            yield from _areas(mark.marks, x + mark.x, y + mark.y)
