"""What the desk asks of a press, and what comes back."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from penpaper_print.core.errors import Problem

PDFS = {"book": "", "key": "-solutions", "cover": "-cover"}


class Job(NamedTuple):
    """`contents` has those of the `files` that this press has not had yet."""

    revision: int
    name: str
    text: str
    lock: bytes = b""
    reroll: tuple[str, ...] = ()
    files: Mapping[str, str] = {}
    contents: Mapping[str, bytes] = {}
    home: Path | None = None
    final: bool = False  # the PDFs to print, rather than pages in reading order


class Outcome(NamedTuple):
    """With `problems`, there is nothing else but what was `opened` on the way."""

    revision: int
    opened: Sequence[str] = ()
    problems: Sequence[Problem] = ()
    warnings: Sequence[Problem] = ()
    advice: Sequence[str] = ()
    lock: bytes = b""
    serials: Sequence[int] = ()
    preview: Mapping[str, Any] = {}  # what the page needs to lay out the spreads
    pdfs: Mapping[str, bytes] = {}
