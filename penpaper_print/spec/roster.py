"""A class list."""

from typing import Any

from ..core import limits
from ..core.errors import PenpaperError
from ..formats.files import Folder
from ..kinds.options import Parsed


class Roster(Parsed):
    def parse(self, value: Any, folder: Folder) -> tuple[str, ...]:
        if isinstance(value, str):
            value = (folder.read(value).text() if value.lower().endswith((".txt", ".csv")) else value).split(
                "\n"
            )
        if not isinstance(value, list | tuple) or not all(isinstance(name, str | None) for name in value):
            raise PenpaperError("this is not a class list; give a list of names, or the name of a file")
        names = tuple(" ".join(name.split()) for name in value if name and name.strip())
        if not 1 <= len(names) <= limits.ROSTER:
            raise PenpaperError(f"the list has {len(names):,} names; give 1 to {limits.ROSTER:,}")
        return names

    def schema(self) -> dict[str, Any]:
        return {"type": ["array", "string"], "items": {"type": "string"}, "x-control": "list"}
