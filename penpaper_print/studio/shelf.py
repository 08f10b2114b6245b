"""Where drafts are kept: a folder for each, with a record and the contents that it names."""

import contextlib
import hashlib
import json
import os
import re
import secrets
import shutil
from collections.abc import Collection
from pathlib import Path
from typing import Any

from penpaper_print.core.errors import PenpaperError

_RECORD, _BLOBS, _IN_USE = "draft.json", "blobs", "in-use"
_VERSION = 1
_ID = re.compile("[0-9a-f]{16}")


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32] if data else ""


class Box:
    """One draft's folder. Contents go in before the record that names them, so a crash leaves the last whole draft."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.id = folder, folder.name
        self._token: Any = None

    def put(self, data: bytes) -> str:
        if (name := digest_of(data)) and not (self.folder / _BLOBS / name).exists():
            _write(self.folder / _BLOBS / name, data)
        return name

    def get(self, name: str) -> bytes:
        return (self.folder / _BLOBS / name).read_bytes() if name else b""

    def size(self, name: str) -> int:
        return (self.folder / _BLOBS / name).stat().st_size if name else 0

    def record(self) -> dict[str, Any]:
        """Empty for a new draft; and for one that is damaged or from a later release, which is left as it is."""
        try:
            record = dict(json.loads((self.folder / _RECORD).read_bytes()))
            now = record["now"]
            for name in (now["text"], now["lock"], *now["files"].values()):
                self.size(name)
        except (OSError, ValueError, TypeError, KeyError, AttributeError):
            return {}
        return record if record.get("version") == _VERSION else {}

    def keep(self, record: dict[str, Any], needed: Collection[str]) -> None:
        _write(self.folder / _RECORD, json.dumps({"version": _VERSION} | record).encode())
        for path in (self.folder / _BLOBS).glob("*"):
            if path.name not in needed:
                path.unlink()

    def claim(self) -> bool:
        """False while another studio has it open."""
        from filelock import FileLock, Timeout

        self.folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        self._token = FileLock(self.folder / _IN_USE, timeout=0, thread_local=False)
        try:
            with contextlib.suppress(NotImplementedError):
                self._token.acquire()
        except Timeout:
            return False
        return True

    def release(self) -> None:
        if self._token:
            self._token.release()
        if not (self.folder / _RECORD).exists():
            shutil.rmtree(self.folder, ignore_errors=True)


class Shelf:
    """Not `is_shared` where nothing else can have it open, as in a browser."""

    def __init__(self, folder: Path, is_shared: bool = True) -> None:
        self.folder, self.is_shared = folder, is_shared

    def new(self) -> Box:
        return self.open(secrets.token_hex(8))

    def open(self, name: str) -> Box:
        if not _ID.fullmatch(name):
            raise PenpaperError("there is no such book; choose one from the list")
        box = Box(self.folder / name)
        if self.is_shared and not box.claim():
            raise PenpaperError("this book is open in another studio; close that one first")
        return box

    def forget(self, name: str) -> None:
        box = self.open(name)
        (box.folder / _RECORD).unlink(missing_ok=True)
        box.release()

    def records(self) -> dict[str, dict[str, Any]]:
        """The latest first."""
        found = {path.name: Box(path).record() for path in self.folder.glob("*") if _ID.fullmatch(path.name)}
        return dict(sorted((pair for pair in found.items() if pair[1]), key=lambda pair: -pair[1]["changed"]))


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with (aside := path.with_suffix(".new")).open("wb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())
    os.replace(aside, path)
