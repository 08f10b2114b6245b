"""A draft: a book's spec, lock and uploads, which change together, are undone together, and are kept at once."""

import time
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from penpaper_print.formats.files import UserFile
from penpaper_print.generation.lock import Lock, read_lock

from .merging import with_sheets_of
from .shelf import Box

_UNDO_STEPS = 100
_TYPING_PAUSE_SECONDS = 1.5


@dataclass(frozen=True)
class Version:
    """`text`, `lock` and each of the `files` is the name of a content in the draft's box."""

    text: str = ""
    lock: str = ""
    files: Mapping[str, str] = field(default_factory=dict)
    serials: Mapping[str, int] | None = (
        None  # by the place of each section of puzzles, its serial in the lock
    )
    rerolls: tuple[str, ...] = ()  # asked for, and not yet in the lock
    stock: str | None = (
        None  # the title of the example that this began as, while its puzzles follow its title
    )
    dealt: str = ""  # the title that those puzzles are for


@dataclass
class OnDisk:
    """The spec's file, as it was when the draft last read or wrote it."""

    path: str
    text: str = ""
    lock: str = ""
    files: dict[str, str] = field(default_factory=dict)  # the uploads that have been saved beside it


class Draft:
    def __init__(self, box: Box, name: str = "book.yaml") -> None:
        record, self.box = box.record(), box
        self.name: str = record.get("name", name)
        self.place: str = record.get("place", "")
        """The folder that the studio was started in, where it is opened again."""
        self.shape: int = record.get("shape", 0)
        """Counts the changes that move sections, after which an edit by position would hit the wrong one."""
        self.on_disk = OnDisk(**record["on_disk"]) if record.get("on_disk") else None
        self.past, self.future = (
            [_version(one) for one in record.get(key, ())] for key in ("past", "future")
        )
        self.now = _version(record.get("now", {}))
        self.title: str = record.get("title", "")
        self._last_edit: tuple[object, float] = (None, 0.0)

    @property
    def text(self) -> str:
        return self.read(self.now.text)

    def read(self, name: str) -> str:
        return self.box.get(name).decode()

    def put(self, text: str) -> str:
        return self.box.put(text.encode(errors="replace"))

    def lock(self, name: str) -> Lock:
        return read_lock(UserFile("", self.box.get(name))) if name else Lock()

    def change(self, version: Version, cause: object = None) -> None:
        """Quick changes with one `cause`, such as typing in one field, are one step to undo."""
        last_cause, last_time = self._last_edit
        if cause is None or cause != last_cause or time.monotonic() - last_time > _TYPING_PAUSE_SECONDS:
            self.past = [*self.past[1 - _UNDO_STEPS :], self.now]
        self._last_edit = cause, time.monotonic()
        self.now, self.future = version, []

    def step(self, back: bool) -> None:
        """Undo, or redo. The sheet codes given out since are remembered, so that none comes to mean other puzzles."""
        source, target = (self.past, self.future) if back else (self.future, self.past)
        if source:
            later, self.now = self.now, source.pop()
            target.append(later)
            self._last_edit = None, 0.0
            if later.lock != self.now.lock and (remembering := self.lock(later.lock)).sheets:
                self.now = replace(self.now, lock=self.with_sheets(self.now.lock, remembering))

    def with_sheets(self, lock: str, remembering: Lock) -> str:
        own = self.lock(lock)
        return lock if (merged := with_sheets_of(own, remembering)) == own else self.put(merged.text())

    def keep(self) -> None:
        versions = (*self.past, self.now, *self.future)
        if not self.on_disk and not any(one.text or one.files for one in versions):
            return
        needed = {name for one in versions for name in (one.text, one.lock, *one.files.values())}
        needed |= {self.on_disk.text, self.on_disk.lock} if self.on_disk else set()
        record: dict[str, Any] = {key: getattr(self, key) for key in ("name", "place", "shape", "title")}
        record |= {
            "changed": time.time(),
            "on_disk": self.on_disk and asdict(self.on_disk),
            "now": vars(self.now),
        }
        self.box.keep(record | {"past": [*map(vars, self.past)], "future": [*map(vars, self.future)]}, needed)


def _version(stored: Mapping[str, Any]) -> Version:
    return Version(**{**stored, "rerolls": tuple(stored.get("rerolls", ()))})
