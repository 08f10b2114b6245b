"""From a name to its kind. The modules in puzzles/, games/ and papers/ are the catalog; each loads on first use."""

import pkgutil
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from .core.errors import PenpaperError
from .core.names import fold, match, quoted, suggest

if TYPE_CHECKING:
    from .kinds.base import Kind

FAMILIES = ("puzzle", "game", "paper")


@cache
def names(family: str) -> tuple[str, ...]:
    package = import_module(f"{__package__}.{family}s")
    return tuple(sorted(module.name.replace("_", "-") for module in pkgutil.iter_modules(package.__path__)))


def load(family: str, name: str) -> "Kind[Any]":
    kind: Kind[Any] = import_module(f"{__package__}.{family}s.{name.replace('-', '_')}").KIND
    return kind


def everything() -> "list[Kind[Any]]":
    return [load(family, name) for family in FAMILIES for name in names(family)]


def named(typed: str, families: tuple[str, ...] = FAMILIES) -> "list[Kind[Any]]":
    """The kinds that answer to a name, at most one of each family."""
    exact = [load(family, name) for family in families if (name := match(typed, names(family)))]
    if exact:
        return exact
    kinds = (load(family, name) for family in families for name in names(family))
    return [
        kind
        for kind in kinds
        if fold(typed) in map(fold, (*kind.aliases, kind.title, kind.name + "s", kind.name + kind.family))
    ]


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
