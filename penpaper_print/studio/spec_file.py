"""A draft that has a file: taking in what an editor or a build did to it, and saving."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from pathlib import Path

from penpaper_print.core import limits
from penpaper_print.core.errors import PenpaperError
from penpaper_print.core.file_names import check_new_name
from penpaper_print.core.names import quoted
from penpaper_print.formats.files import Folder, read_file
from penpaper_print.generation.lock import read_lock
from penpaper_print.pipeline.lock_file import lock_path
from penpaper_print.pipeline.output import Staging

from .draft import Draft, OnDisk, Version
from .merging import merged_lock, merged_text

Stamp = tuple[int, int] | None


class SpecFile:
    def __init__(self, draft: Draft, on_disk: OnDisk) -> None:
        self.draft, self.on_disk, self.path = draft, on_disk, Path(on_disk.path)
        self._stamps: dict[Path, Stamp] = {}

    def watch(self, paths: Iterable[Path]) -> None:
        self._stamps = {path: self._stamps.get(path) or _stamp(path) for path in paths} | {
            path: self._stamps[path] for path in self._own() if path in self._stamps
        }

    def _own(self) -> tuple[Path, Path]:
        return self.path, lock_path(self.path)

    def has_moved(self) -> bool:
        """Since it was last asked: the spec, its lock, or a file that it names."""
        earlier, self._stamps = self._stamps, {path: _stamp(path) for path in (*self._stamps, *self._own())}
        return earlier != self._stamps

    def taken_in(self) -> tuple[Version, bool]:
        """The draft with the outside changes too, and whether any of its own had to be set aside."""
        draft, was, (spec, lock) = self.draft, self.on_disk, self._own()
        # An editor may remove a file for a moment as it saves.
        text = draft.put(read_file(spec, limits.FILE_BYTES).text()) if spec.exists() else was.text
        stored = ""
        if lock.exists():
            read_lock(file := read_file(lock, limits.LOCK_BYTES))
            stored = draft.box.put(file.data)
        merged, clashes = merged_text(draft.read(was.text), draft.text, draft.read(text))
        version = replace(draft.now, text=draft.put(merged))
        if stored and stored != was.lock:
            is_untouched = draft.now.lock in (was.lock, stored)
            locks = map(draft.lock, (was.lock, draft.now.lock, stored))
            version = replace(version, lock=stored if is_untouched else draft.put(merged_lock(*locks).text()))
            version = replace(version, serials=None)
        was.text, was.lock = text, stored
        return version, clashes

    def unsaved_files(self) -> dict[str, str]:
        """Once an upload is saved, the file beside the spec is the one that counts, however it is retouched."""
        return {
            name: content
            for name, content in self.draft.now.files.items()
            if self.on_disk.files.get(name) != content or not (self.path.parent / name).exists()
        }

    def is_saved(self, used: Collection[str]) -> bool:
        now = self.draft.now
        is_same = (now.text, now.lock) == (self.on_disk.text, self.on_disk.lock) and self.path.exists()
        return is_same and not now.rerolls and not self._to_write(used)

    def _to_write(self, used: Collection[str]) -> dict[str, str]:
        text = self.draft.text
        return {name: one for name, one in self.unsaved_files().items() if name in used or name in text}

    def save(self, used: Collection[str]) -> None:
        """The spec, its lock and the uploads that it names: all, or none."""
        draft, files = self.draft, self._to_write(used)
        with Staging() as staging:
            for name, content in files.items():
                check_new_name(name)
                target, data = Folder(self.path.parent, confined=True).locate(name), draft.box.get(content)
                if target.is_file() and target.read_bytes() != data:
                    staging.write(_beside(target), target.read_bytes())
                staging.write(target, data)
            if draft.now.lock:
                staging.write(lock_path(self.path), draft.box.get(draft.now.lock))
            if draft.now.text != self.on_disk.text or not self.path.exists():
                uses_crlf = self.path.is_file() and b"\r\n" in self.path.read_bytes()
                staging.write(
                    self.path.resolve(), draft.text.replace("\n", "\r\n" if uses_crlf else "\n").encode()
                )
            staging.commit()
        self.on_disk.text, self.on_disk.lock = draft.now.text, draft.now.lock or self.on_disk.lock
        self.on_disk.files |= files
        self.has_moved()


def _beside(path: Path) -> Path:
    """A free name, for the file that an upload replaces."""
    for number in range(1, 1000):
        if not (old := path.with_stem(f"{path.stem}-old-{number}")).exists():
            return old
    raise PenpaperError(f"there are too many old copies of {quoted(path.name)}; delete some")


def _stamp(path: Path) -> Stamp:
    try:
        return path.stat().st_mtime_ns, path.stat().st_size
    except OSError:
        return None
