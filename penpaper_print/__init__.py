"""Printable puzzle books from a YAML spec. The names in `__all__` are public; all else is private."""

from typing import TYPE_CHECKING

from .core.errors import PenpaperError, Problem

if TYPE_CHECKING:
    from .api import Book, Result, Verdict, build, load, make, solve

__all__ = ["Book", "PenpaperError", "Problem", "Result", "Verdict", "build", "load", "make", "solve"]


def __getattr__(name: str) -> object:
    """The rest loads on first use, which keeps `penpaper --help` and the workers quick to start."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module(".api", __name__), name)
