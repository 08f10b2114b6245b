"""The URLs of puzz.link and its sister sites, to and from our text forms.

A kind's converter is `CONVERTER` in the module of converters/ that has the kind's name.
"""

from functools import cache
from importlib import import_module
from pathlib import Path

from penpaper_print.core.errors import PenpaperError
from penpaper_print.core.names import quoted
from penpaper_print.formats.rows import check_size

from . import urls
from .codecs import Reader
from .urls import Converter

SITE = "https://puzz.link/p?"
_LARGEST = 100
"""Kinds have their own limits; this one only keeps a wrong URL from filling the memory."""


@cache
def kinds() -> tuple[str, ...]:
    modules = (Path(__file__).parent / "converters").glob("[a-z]*.py*")
    return tuple(sorted(module.stem.replace("_", "-") for module in modules))


def converter(kind: str) -> Converter:
    found: Converter = import_module(f"{__name__}.converters.{kind.replace('-', '_')}").CONVERTER
    return found


def _kind_called(name: str) -> str | None:
    return next((kind for kind in kinds() if name in converter(kind).names), None)


def is_url(text: str) -> bool:
    """With a host, or as the part after the question mark."""
    return bool(urls.HOST.search(text) or ((link := urls.split(text)) and _kind_called(link.name)))


def read(kind: str, text: str) -> str:
    """The kind's text form of a URL. Any other text comes back as it is."""
    if not is_url(text):
        return text
    if not (link := urls.split(text)):
        raise PenpaperError(
            f"{quoted(text, 60)} holds no puzzle; copy the whole URL, which is like {SITE}sudoku/9/9/..."
        )
    if (found := _kind_called(link.name)) is None:
        raise PenpaperError(f"this URL is of a {quoted(link.name)} puzzle, which we don't read; take it out")
    if found != kind:
        raise PenpaperError(f"this URL is of a {found} puzzle, not {kind}; read it as {found}")
    own = converter(kind)
    for flag in link.flags:
        if flag not in own.display_flags:
            rule = {**urls.VARIANTS, **own.variants}.get(flag, "one that we don't know")
            raise PenpaperError(
                f"this URL has the variant rule {quoted(flag)} ({rule}); we print only the plain {kind}"
            )
    check_size(link.width, link.height, _LARGEST)
    if not link.body:
        raise PenpaperError("this URL has an empty grid; copy the whole URL again")
    return own.read(Reader(link.width, link.height, link.body, link.flags))


def url_of(kind: str, text: str) -> str | None:
    """From a canonical text. None where the site lacks the kind, or can't hold this puzzle."""
    path = converter(kind).write(text) if kind in kinds() else None
    return path and f"{SITE}{converter(kind).names[0]}/{path}"
