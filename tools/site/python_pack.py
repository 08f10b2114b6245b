"""Our package and its libraries, as one file for the browser.

It is a line of JSON with each file's size, and then the files, all deflated together. The browser unpacks that itself,
in a fraction of the time that Python takes over a zip.

Pure libraries are copied from this environment. PyYAML, MarkupSafe and charset-normalizer fall back on their own plain
Python, and of python-bidi we use only the part that is.
"""

import json
import re
import tempfile
import tomllib
import zipfile
import zlib
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from penpaper_print.families.words.conventions import CONVENTIONS
from penpaper_print.text import fonts
from penpaper_print.text.languages import base_of, worded

from .runtime import PYODIDE, ROOT, pyodide, run, wheel

_HERE = Path(__file__).parent
_NATIVE = ("pydantic-core", "pypdfium2", "uharfbuzz")
_NOT_IN_A_BROWSER = ("click", "platformdirs", "starlette", "tqdm", "uvicorn")
_OF_PILLOW = ("PIL/ImageColor.py",)
_UNUSED = re.compile(
    r"\.(so|pyd|dylib|pyc|pyi|pyx|pxd|c|h|otf|woff2?)$|(^|/)(\.\.|__pycache__|_compiled|docs|tests?|static|v1)/|zoneinfo/"
)
_LICENCE = re.compile(
    r"(?i)(^|/)(licen[cs]e|copying|notice|ofl|scowl|readme_hyph)[^/]*(?<!\.py)(?<!\.pyc)$|/licenses/"
)
_MORE_LOCALES = (
    "root",
    "fa",
    "ur",
    "ja",
    "ko",
    "zh",
    "zh_Hans",
    "zh_Hant",
    "vi",
    "id",
    "cy",
    "ga",
    "eu",
    "af",
)
"""All of Babel's would be ten megabytes."""
_WITH_SOURCE = ("bidi", "pyphen")
"""Their licences ask for it."""


def _libraries() -> list[metadata.Distribution]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    waiting, found = list(map(Requirement, project["dependencies"])), dict[str, metadata.Distribution]()
    while waiting:
        name = canonicalize_name((needed := waiting.pop()).name)
        if name not in (*found, *_NOT_IN_A_BROWSER) and (
            not needed.marker or needed.marker.evaluate({"extra": ""})
        ):
            found[name] = metadata.distribution(name)
            waiting += map(Requirement, found[name].requires or ())
    return [found[name] for name in sorted(found)]


def _is_needed(name: str) -> bool:
    if name.endswith(".ttf") and name.startswith("fontpkg"):
        return Path(name).name in {Path(str(font.source)).name for font in fonts.everything()}
    if locale := re.fullmatch(r"babel/locale-data/(.+)\.dat", name):
        # A region whose data is left out takes its language's.
        return locale[1] in (*CONVENTIONS, *_MORE_LOCALES) or base_of(locale[1]) in worded()
    return not _UNUSED.search(name) and (not name.startswith(("PIL/", "pillow.")) or name in _OF_PILLOW)


def _files(library: metadata.Distribution) -> Iterator[tuple[str, bytes]]:
    if canonicalize_name(library.name) in _NATIVE:
        with zipfile.ZipFile(wheel(str(canonicalize_name(library.name)))) as archive:
            yield from ((name, archive.read(name)) for name in archive.namelist() if not name.endswith("/"))
    else:
        yield from (
            (path.as_posix(), path.read_binary())
            for path in library.files or ()
            if _is_needed(path.as_posix())
        )


def _ours() -> Iterator[tuple[str, bytes]]:
    homes = {ROOT / "penpaper_print": "penpaper_print", _HERE / "PIL": "PIL"}
    homes |= {ROOT / name: f"penpaper_print/_shipped/{name}" for name in ("templates", "books")}
    for home, prefix in homes.items():
        for path in sorted(home.rglob("*.*")):
            if path.is_file() and not _UNUSED.search(name := f"{prefix}/{path.relative_to(home).as_posix()}"):
                yield name, path.read_bytes()
    yield "bidi/__init__.py", b""
    yield "penpaper_print/LICENSE", (ROOT / "LICENSE").read_bytes()


def write_python_pack(target: Path) -> str:
    """Returns the licences of all that is in it."""
    files = dict(pair for library in _libraries() for pair in _files(library)) | dict(_ours())
    with tempfile.TemporaryDirectory() as scratch:
        for name, data in files.items():
            (path := Path(scratch, name)).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
        run("node", _HERE / "compile.mjs", pyodide(), scratch)
        paths = {path.relative_to(scratch).as_posix(): path for path in sorted(Path(scratch).rglob("*"))}
        packed = {
            name: path.read_bytes()
            for name, path in paths.items()
            if path.is_file() and (path.suffix != ".py" or name.startswith(_WITH_SOURCE))
        }
    sizes = json.dumps([(name, len(data)) for name, data in packed.items()])
    target.write_bytes(zlib.compress(b"".join((sizes.encode(), b"\n", *packed.values()))))
    notices = (
        f"==== {name}\n\n{data.decode(errors='replace')}"
        for name, data in files.items()
        if _LICENCE.search(name)
    )
    runtime = f"Pyodide {PYODIDE} is under the Mozilla Public License 2.0; its source is at https://github.com/pyodide/pyodide."
    return "\n\n".join((runtime, "Python is under the Python Software Foundation License.", *notices))
