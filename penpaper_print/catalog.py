"""From a name to its kind. The modules under kinds/ are the catalog; each loads on first use."""

import os
import re
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .core.errors import PenpaperError
from .core.names import fold, match, quoted, suggest
from .text.wording import english

if TYPE_CHECKING:
    from .contract.base import Kind

FAMILIES = ("puzzle", "game", "paper")
_KINDS = Path(__file__).parent / "kinds"
_FAMILY_OF = {"games": "game", "papers": "paper"}
_GAME_PARTS = {"game": "sheet", "puzzle": "problems"}


@cache
def _modules() -> dict[str, dict[str, str]]:
    """By family and name, found without importing any of them."""
    found: dict[str, dict[str, str]] = {family: {} for family in FAMILIES}
    for folder in _inside(_KINDS):
        for module in _inside(_KINDS / folder):
            places = {_FAMILY_OF.get(folder, "puzzle"): module}
            if folder == "games" and (parts := _inside(_KINDS / folder / module)):
                places = {family: f"{module}.{part}" for family, part in _GAME_PARTS.items() if part in parts}
            for family, place in places.items():
                found[family][module.replace("_", "-")] = f"{__package__}.kinds.{folder}.{place}"
    return found


def _inside(folder: Path) -> list[str]:
    """The site has bytecode in the place of sources."""
    entries = os.listdir(folder) if folder.is_dir() else []
    return [name.partition(".")[0] for name in entries if re.fullmatch(r"[a-z]\w*(\.pyc?)?", name)]


def names(family: str) -> tuple[str, ...]:
    return tuple(sorted(_modules()[family]))


def load(family: str, name: str) -> "Kind[Any]":
    kind: Kind[Any] = import_module(_modules()[family][name]).KIND
    return kind


def everything() -> "list[Kind[Any]]":
    return [load(family, name) for family in FAMILIES for name in names(family)]


def named(typed: str, families: tuple[str, ...] = FAMILIES) -> "list[Kind[Any]]":
    """The kinds that answer to a name, at most one of each family."""
    exact = [load(family, name) for family in families if (name := match(typed, names(family)))]
    if exact:
        return exact
    kinds = (load(family, name) for family in families for name in names(family))
    return [kind for kind in kinds if fold(typed) in map(fold, other_names(kind))]


def other_names(kind: "Kind[Any]") -> tuple[str, ...]:
    return (*kind.aliases, english(kind.title), kind.name + "s", kind.name + kind.family)


def find(typed: str, families: tuple[str, ...] = FAMILIES) -> "list[Kind[Any]]":
    """Like `named`, but no match is an error."""
    if kinds := named(typed, families):
        return kinds
    if others := named(typed):
        family, name = others[0].family, others[0].name
        raise PenpaperError(f"{name} is a {family}, not a {families[0]}; write `{family}: {name}`")
    remedy = suggest(typed, [name for family in families for name in names(family)])
    what = families[0] if len(families) == 1 else "kind"
    remedy = remedy if remedy.endswith("?") else "`penpaper list` shows them all"
    raise PenpaperError(f"there is no {what} called {quoted(typed)}; {remedy}")
