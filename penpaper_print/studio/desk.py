"""The studio without its transport: the open draft, the changes to it, and what the page shows.

Nothing here waits, or builds a book. Whoever drives the desk, a server or a browser, takes its jobs to a `Press`.
"""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from penpaper_print.core.errors import PenpaperError, Problem
from penpaper_print.core.names import quoted
from penpaper_print.core.shipped import BOOKS, example_files
from penpaper_print.formats.files import Folder

from . import arranging, blame, editing, form_values, puzzles, transfers
from .draft import Draft, OnDisk, Version
from .edits import Edit, with_field
from .jobs import PDFS, Job, Outcome
from .merging import merged_text
from .shelf import Shelf, digest_of
from .workspace import Workspace

_ALL_UPLOADS_BYTES = 300_000_000
_MERGED = "The file was changed outside the studio. Those changes and yours are both here."
_CLASHED = (
    "One value was changed both here and outside. One of the two is now a comment at the end of the YAML."
)
_ADDED = "These files are now under “Your files”, where this book can name them."
_RESUMED = "The changes that you had not saved are still here."
_RETITLED = "With its new title the example has new puzzles. They stay from when you download the book."


def refusal_of(error: Exception) -> str:
    if isinstance(error, OSError):
        return (
            f"a file can't be written ({error.strerror}); make room, or download the spec to keep your work"
        )
    return blame.in_plain_words(str(error))


class Desk:
    """`revision` counts changes to the book; `version`, changes to anything that the page shows."""

    def __init__(
        self, shelf: Shelf, spec: Path | None = None, place: str = "", scratch: Path | None = None
    ) -> None:
        self.shelf, self.place, self.workspace = shelf, place, Workspace(scratch)
        self.revision = self.version = 0
        self.progress: tuple[str, int, int] | None = None
        self._form: tuple[int, dict[str, Any] | None, bool] = 0, None, True
        self._open(self._resumed(spec))

    def _resumed(self, spec: Path | None) -> Draft:
        path = str(spec.absolute()) if spec else None
        for name, record in self.shelf.records().items():
            if path == (record["on_disk"] or {}).get("path") and (path or record["place"] == self.place):
                with suppress(PenpaperError):
                    return Draft(self.shelf.open(name))
                break
        draft = Draft(self.shelf.new(), spec.name if spec else "book.yaml")
        draft.on_disk = OnDisk(path) if path else None
        return draft

    def _open(self, draft: Draft) -> None:
        self.draft, self.file = draft, None
        self.shown: Outcome | None = None
        self.settled = self.printed = Outcome(0)
        self._notes: list[str] = []
        self._is_saving = False
        draft.place = self.place
        if draft.on_disk:
            from .spec_file import SpecFile

            self.file, is_new = SpecFile(draft, draft.on_disk), not draft.box.record()
            if is_new:
                draft.now, _ = self.file.taken_in()
            self.look_outside()
            self._notes += [_RESUMED] * (draft.now.text != draft.on_disk.text and not self._notes)
        self._revised()
        self.recent = self._recent()

    def _switch(self, draft: Draft) -> None:
        old, state = self.draft, vars(self).copy()
        try:
            self._open(draft)
        except (PenpaperError, OSError):
            vars(self).update(state)  # the open book stays open
            draft.box.release()
            raise
        old.box.release()

    def close(self) -> None:
        self.draft.box.release()
        self.workspace.close()

    def _recent(self) -> list[dict[str, Any]]:
        return [
            {
                "id": name,
                "title": one["title"] or one["name"],
                "changed": one["changed"],
                "file": (one["on_disk"] or {}).get("path"),
            }
            for name, one in self.shelf.records().items()
            if name != self.draft.box.id and (one["now"]["text"] or one["past"])
        ]

    @property
    def is_busy(self) -> bool:
        return self.settled.revision != self.revision

    @property
    def shape(self) -> str:
        return f"{self.draft.box.id} {self.draft.shape}"

    @property
    def _home(self) -> Path | None:
        return self.file.path.parent if self.file else None

    def _files(self) -> Mapping[str, str]:
        return self.file.unsaved_files() if self.file else self.draft.now.files

    def _folder(self) -> Folder:
        return self.workspace.folder(self._files(), self.draft.box.get, self._home)

    def _revised(self) -> None:
        self.revision, self.version, self._is_saving = self.revision + 1, self.version + 1, False
        self.draft.title = form_values.title_of(self.draft.text) or self.draft.title
        self.draft.keep()

    def _change(self, version: Version, cause: object = None, moves: bool = False) -> None:
        draft = self.draft
        if not moves and puzzles.outline(draft.text) != puzzles.outline(draft.read(version.text)):
            version, moves = replace(version, serials=None, rerolls=()), True
        followed = puzzles.following_title(draft, version)
        self._notes = [_RETITLED] * (followed != version)
        draft.change(followed, cause)
        draft.shape += moves
        self._revised()

    def _with_text(self, text: str) -> Version:
        return replace(self.draft.now, text=self.draft.put(text))

    def edit(self, edit: Edit) -> None:
        draft, action, value = self.draft, edit.action, str(edit.value)
        is_placed = edit.place not in ("", "cover", *editing.PARTS)
        if edit.shape and (
            edit.shape != self.shape if is_placed else not edit.shape.startswith(draft.box.id)
        ):
            raise PenpaperError("the book has changed since that was shown; look at the form again")
        self.look_outside()
        if action == "set":
            self._set(edit)
        elif action == "text":
            text, clashed = merged_text(draft.text if edit.was is None else edit.was, value, draft.text)
            self._change(self._with_text(text), "text")
            self._notes += [_CLASHED] * clashed
        elif action in ("undo", "redo"):
            draft.step(back=action == "undo")
            draft.shape, self._notes = draft.shape + 1, []
            self._revised()
        elif action == "reroll":
            self._change(replace(puzzles.handed_out(draft.now), rerolls=(*draft.now.rerolls, value)))
        elif action == "save":
            self._save()
        elif action == "example":
            self._start(value)
        elif action == "recent":
            self._switch(Draft(self.shelf.open(value)))
        elif action == "forget":
            self.shelf.forget(value)
            self.recent, self.version = self._recent(), self.version + 1
        elif action == "drop":
            self._change(
                replace(
                    draft.now, files={name: one for name, one in draft.now.files.items() if name != value}
                )
            )
        else:
            text = arranging.arrange(draft.text, action, edit.place, {edit.key: value})
            self._change(
                replace(
                    puzzles.moved_along(draft, action, edit.place, {edit.key: value}), text=draft.put(text)
                ),
                moves=True,
            )

    def _set(self, edit: Edit) -> None:
        text, clashed = with_field(self.draft.text, edit, self._form_of_draft()[0], self._folder())
        now = self.draft.now
        if now.stock is not None and now.stock == now.dealt != puzzles.titles(text):
            text = editing.set_value(text, "", "seed", "")  # or it would keep the example's puzzles
        self._change(self._with_text(text), (edit.place, edit.group, edit.key))
        self._notes += [_CLASHED] * clashed

    def _start(self, example: str) -> None:
        """A new book, or an example, is a draft of its own: the one that was open stays as it is."""
        if example and example not in [path.stem for path in BOOKS.glob("*.yaml")]:
            raise PenpaperError(f"there is no example called {quoted(example)}; choose one from the list")
        text = (BOOKS / f"{example}.yaml").read_text(encoding="utf-8") if example else ""
        files = {path.name: path.read_bytes() for path in example_files(example)} if example else {}
        title = puzzles.titles(text) or ""
        self._begin(
            transfers.Opened(f"{example or 'book'}.yaml", text, b"", files), title if example else None
        )

    def _begin(self, opened: transfers.Opened, stock: str | None = None) -> None:
        self._check_room(sum(map(len, opened.files.values())), ())
        same = [
            digest_of((opened.text or "").encode()),
            {name: digest_of(one) for name, one in opened.files.items()},
        ]
        for name, record in self.shelf.records().items() if opened.text else ():
            # A book that was opened before and never changed would stand twice among the recent ones.
            now, is_fresh = record["now"], not (record["past"] or record["future"] or record["on_disk"])
            if (
                is_fresh
                and [now["text"], now["files"]] == same
                and digest_of(opened.lock) in ("", now["lock"])
            ):
                with suppress(PenpaperError):
                    return None if name == self.draft.box.id else self._switch(Draft(self.shelf.open(name)))
        draft = Draft(box := self.shelf.new(), opened.name)
        files = {name: box.put(data) for name, data in opened.files.items()}
        draft.now = Version(
            draft.put(opened.text or ""), box.put(opened.lock), files, stock=stock, dealt=stock or ""
        )
        return self._switch(draft)

    def open(self, body: bytes) -> None:
        """A book with its files; or files for this one, which take the place of any of the same names."""
        if (opened := transfers.unpacked(body)).text is not None:
            return self._begin(opened)
        now, box = self.draft.now, self.draft.box
        self._check_room(sum(map(len, opened.files.values())), now.files.values())
        text, files = self.draft.text, dict(now.files)
        for name, data in opened.files.items():
            # An upload beside a field was kept under a plainer name.
            plain = transfers.safe_name(name)
            files[plain if name not in text and plain in text else name] = box.put(data)
        locked = replace(now, lock=box.put(opened.lock), serials=None, stock=None) if opened.lock else now
        self._change(replace(locked, files=files))
        self._notes += [_ADDED] * any(name not in text for name in files.keys() - now.files.keys())
        return None

    def upload(self, name: str, data: bytes) -> str:
        """The name that it is kept under, which no other file has."""
        now, folder = self.draft.now, self._folder()
        self._check_room(len(data), now.files.values())
        taken = {one.casefold(): content for one, content in now.files.items()}

        def is_taken(name: str) -> bool:
            if (path := folder.locate(name)).exists():
                return not path.is_file() or path.read_bytes() != data
            return taken.get(name.casefold(), digest_of(data)) != digest_of(data)

        name = transfers.free_name(transfers.safe_name(name), is_taken)
        if not folder.locate(name).exists():
            self.draft.now = replace(now, files={**now.files, name: self.draft.box.put(data)})
            self._revised()
        return name

    def _check_room(self, more: int, held: Collection[str]) -> None:
        if more + sum(map(self.draft.box.size, held)) > _ALL_UPLOADS_BYTES:
            raise PenpaperError("a book's uploads may be 300 MB in all; use smaller files")

    def look_outside(self) -> None:
        if not self.file or not self.file.has_moved():
            return
        had_edits = self.draft.now.text != self.file.on_disk.text
        try:
            version, clashed = self.file.taken_in()
        except PenpaperError as error:
            self._notes, self.version = [str(error)], self.version + 1
            return
        is_merged = had_edits and version.text != self.draft.now.text
        if version == self.draft.now:
            self._revised()
        else:
            self._change(version)
            self._notes = [_CLASHED if clashed else _MERGED] * (is_merged or clashed)

    def _save(self) -> None:
        """At once, and again with the puzzles of a build that is still running."""
        if not self.file:
            raise PenpaperError("this book has no file; it is kept in the studio, and Spec downloads it")
        self.file.save(self.settled.opened)
        self._is_saving, self.version = self.is_busy, self.version + 1
        self.draft.keep()

    def job(self, held: Mapping[str, str], final: bool = False) -> Job:
        """`held` are the files that the press has already."""
        draft, files = self.draft, dict(self._files())
        contents = {one: draft.box.get(one) for name, one in files.items() if held.get(name) != one}
        lock = draft.box.get(draft.now.lock)
        return Job(
            self.revision, draft.name, draft.text, lock, draft.now.rerolls, files, contents, self._home, final
        )

    def report(self, progress: tuple[str, int, int] | None) -> None:
        self.progress, self.version = progress, self.version + 1

    def settle(self, outcome: Outcome) -> None:
        self.report(None)
        if outcome.revision != self.revision:
            return
        draft, self.settled = self.draft, outcome
        if not outcome.problems:
            self.shown, serials = outcome, puzzles.serials_in(draft.text, list(outcome.serials))
            draft.now = replace(draft.now, lock=draft.box.put(outcome.lock), serials=serials)
        draft.now = replace(draft.now, rerolls=())
        draft.keep()
        if self.file:
            self.file.watch(self.file.path.parent / name for name in outcome.opened)
            if self._is_saving:
                self._save()

    def fail(self, error: Exception) -> None:
        """Something went wrong where no request was waiting to hear of it."""
        self.settled = self.settled._replace(revision=self.revision, problems=[Problem(refusal_of(error))])
        self.report(None)

    def check_printable(self) -> None:
        if self.settled.problems or self.is_busy:
            raise PenpaperError(
                *self.settled.problems or [Problem("the book has changed; download it again")]
            )

    def pdf(self, part: str, outcome: Outcome) -> tuple[str, bytes]:
        """A file's name and content, from the outcome of a final job."""
        self.report(None)
        if outcome.problems or PDFS.get(part) not in outcome.pdfs:
            raise PenpaperError(*outcome.problems or [Problem("this book has no such file")])
        self.printed, self.draft.now = outcome, puzzles.handed_out(self.draft.now)
        self.draft.keep()
        return f"{Path(self.draft.name).stem}{PDFS[part]}.pdf", outcome.pdfs[PDFS[part]]

    def bundle(self) -> tuple[str, bytes]:
        """All that the command needs for the same book. One with a mistake in it takes all its uploads along."""
        draft, folder, stem = self.draft, self._folder(), Path(self.draft.name).stem
        names = [*self.settled.opened, *(draft.now.files if self.settled.problems or self.is_busy else ())]
        files = {name: path.read_bytes() for name in names if (path := folder.locate(name)).is_file()}
        files |= {f"{stem}.lock": draft.box.get(draft.now.lock)} if draft.now.lock else {}
        return f"{stem}.zip", transfers.zipped({draft.name: draft.box.get(draft.now.text)} | files)

    def _form_of_draft(self) -> tuple[dict[str, Any] | None, bool]:
        """And whether the book is still empty."""
        if self._form[0] != self.revision:
            text = self.draft.text
            self._form = self.revision, form_values.form_of(text, self._folder), form_values.is_empty(text)
        return self._form[1:]

    def state(self) -> dict[str, Any]:
        draft, text, settled = self.draft, self.draft.text, self.settled
        form, is_empty = self._form_of_draft()
        notes = self.printed if self.printed.revision == self.revision else settled

        def placed(problems: Collection[Problem]) -> list[dict[str, Any]]:
            return [blame.placed(problem, draft.name, form) for problem in problems]

        return {
            "version": self.version,
            "revision": self.revision,
            "shape": self.shape,
            "name": draft.name,
            "text": text,
            "form": form,
            "empty": is_empty,
            "files": sorted(draft.now.files),
            "recent": self.recent,
            "file": self.file is not None,
            "unsaved": bool(self.file) and (self._is_saving or not self.file.is_saved(settled.opened)),  # type: ignore[union-attr]
            "undo": bool(draft.past),
            "redo": bool(draft.future),
            "busy": self.is_busy or bool(self.progress),
            "progress": self.progress,
            "problems": placed(
                [one for one in settled.problems if not is_empty or one.key not in ("", "sections")]
            ),
            "warnings": placed(notes.warnings),
            "advice": [*map(blame.in_plain_words, notes.advice), *self._notes],
            "preview": self.shown and {"number": self.shown.revision, **self.shown.preview},
        }
