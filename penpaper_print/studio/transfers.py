"""Files that come from the browser and go to it."""

import io
import json
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from penpaper_print.core import limits
from penpaper_print.core.errors import PenpaperError
from penpaper_print.core.file_names import check_new_name, is_device
from penpaper_print.core.names import fold, listed, quoted
from penpaper_print.formats.files import UserFile, bounded
from penpaper_print.generation.lock import read_lock

from .editing import values_of

UPLOAD_BYTES = limits.FONT_BYTES
_MOST_FILES = 1000
_SPECS = (".yaml", ".yml")
_CLUTTER = re.compile(r"(^|/)(__MACOSX|\.[^/.][^/]*|Thumbs\.db|output)(/|$)")


class Opened(NamedTuple):
    """With no spec, the rest is for the book that is open."""

    name: str
    text: str | None
    lock: bytes
    files: dict[str, bytes]


def safe_name(name: str) -> str:
    """A file's name with no folder in it, and nothing that a shell, YAML, Markdown or Windows would trip on."""
    path = PurePosixPath(name.replace("\\", "/"))
    stem = re.sub(r"[^\w-]+", "-", path.stem).strip("-")[:60] or "file"
    stem += "-file" if is_device(stem) else ""
    return stem + re.sub(r"[^a-z0-9.]", "", path.suffix.lower())[:8].rstrip(".")


def free_name(name: str, is_taken: Callable[[str], bool]) -> str:
    path, number = PurePosixPath(name), 1
    while is_taken(name):
        name = str(path.with_stem(f"{path.stem}-{(number := number + 1)}"))
    return name


def unpacked(body: bytes) -> Opened:
    """`body` is a line of JSON with each file's path and size, and then the files. A zip stands for those in it."""
    head, _, rest = body.partition(b"\n")
    files: dict[str, bytes] = {}
    try:
        for name, size in json.loads(head)[:_MOST_FILES]:
            data, rest = rest[:size], rest[size:]
            files |= _unzipped(data) if name.lower().endswith(".zip") else {name: data}
    except (json.JSONDecodeError, UnicodeDecodeError, TypeError, AttributeError):
        raise PenpaperError("the files did not arrive whole; open them again") from None
    files = {_inside(name): data for name, data in files.items() if not _CLUTTER.search(name)}
    if (spec := _spec_among(files)) is None:
        locks = [name for name in files if name.endswith(".lock")]
        return Opened(
            "", None, _lock(files.pop(locks[0]), locks[0]) if len(files) == len(locks) == 1 else b"", files
        )
    text, path = bounded(UserFile(spec, files.pop(spec))).text(), PurePosixPath(spec)
    lock = _lock(files.pop(name := str(path.with_suffix(".lock")), b""), name)
    beside = {
        PurePosixPath(name).relative_to(path.parent).as_posix(): data
        for name, data in files.items()
        if PurePosixPath(name).is_relative_to(path.parent)
    }
    # Files that were picked one by one have lost their folders.
    for named in _paths_in(text):
        if named not in beside and (loose := PurePosixPath(named).name) in beside:
            beside[named] = beside.pop(loose)
    return Opened(path.name, text, lock, beside)


def _lock(data: bytes, name: str) -> bytes:
    if data:
        read_lock(UserFile(name, data))
    return data


def _inside(name: str) -> str:
    check_new_name(name)
    path = PurePosixPath(name.replace("\\", "/"))
    if path.is_absolute() or ".." in path.parts or not path.parts or re.search("[\0:]", name):
        raise PenpaperError(f"{quoted(name)} lies outside the book's folder; move it there")
    return path.as_posix()


def _spec_among(files: Mapping[str, bytes]) -> str | None:
    """Themes and designs end in .yaml too, and another volume's spec may be there for `avoid`."""
    texts = {
        name: UserFile(name, data).text() for name, data in files.items() if name.lower().endswith(_SPECS)
    }
    specs = [
        name
        for name, text in texts.items()
        if re.search(r"(?im)^\W*sections?\W*:|[{,] *\W?sections\W*:", text)
    ]
    if len(specs) > 1:
        specs = [
            one
            for one in specs
            if not any(
                PurePosixPath(one).stem in texts[other]
                for other in specs
                if other != one and "avoid" in fold(texts[other])
            )
        ] or specs
        specs = [one for one in specs if one.count("/") == min(other.count("/") for other in specs)]
    if len(specs) > 1:
        raise PenpaperError(
            f"{listed(map(quoted, specs[:5]))} are each a book; open one of them, with its files"
        )
    return next(iter(specs), None)


def _paths_in(text: str) -> Iterator[str]:
    def strings(value: Any) -> Iterator[str]:
        if isinstance(value, dict | list):
            yield from (
                one
                for item in (value.values() if isinstance(value, dict) else value)
                for one in strings(item)
            )
        elif isinstance(value, str):
            yield from (value, *re.findall(r"\]\(<?([^)>]+)", value))

    try:
        found = [one.strip().replace("\\", "/") for one in strings(values_of(text))]
    except PenpaperError:
        return
    yield from (
        one.removeprefix("./") for one in found if "/" in one and not re.search(r"^/|\.\./|[:\n]", one)
    )


def _unzipped(data: bytes) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = [
                entry
                for entry in archive.infolist()
                if not entry.is_dir() and not _CLUTTER.search(entry.filename)
            ]
            if len(entries) > _MOST_FILES or sum(entry.file_size for entry in entries) > 2 * UPLOAD_BYTES:
                raise PenpaperError("this zip holds too much for one book; open the spec by itself")
            return {entry.filename: archive.open(entry).read(entry.file_size) for entry in entries}
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError):
        raise PenpaperError("this zip is damaged; download it again, or open the spec by itself") from None


def zipped(files: Mapping[str, bytes]) -> bytes:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return stream.getvalue()
