"""Where the compiled kernel is. hatch_build.py makes it, and runs this file alone."""

import os
import zlib
from functools import cache
from importlib import import_module

HERE = os.path.dirname(__file__)
MODULES = (
    "memory",
    "trail",
    "graphs",
    "sequences",
    "blocks",
    "cages",
    "groups",
    "propagation",
    "deduction",
    "search",
)
FAILURE = os.path.join(HERE, "_compiled", "failure.txt")


def sources() -> list[str]:
    return ["memory.pyx", *(f"{name}.py" for name in MODULES[1:]), *(f"{name}.pxd" for name in MODULES)]


@cache
def folder() -> str:
    """Named for a checksum of the sources, so that no copy can be found once any of them is edited."""
    checksum = 0
    for name in sources():
        with open(os.path.join(HERE, name), "rb") as source:
            checksum = zlib.crc32(source.read(), checksum)
    return os.path.join(HERE, "_compiled", f"{checksum:08x}")


def is_wanted() -> bool:
    return os.environ.get("PENPAPER_PURE", "0") in ("", "0")


def search_path() -> list[str]:
    """Python passes over copies made for another version of it. The site has neither copies nor sources."""
    has_copies = os.path.isdir(os.path.join(HERE, "_compiled"))
    return [folder()] if is_wanted() and has_copies and os.path.isdir(folder()) else []


def in_use() -> bool:
    return not str(import_module(f"{__package__}.{MODULES[0]}").__file__).endswith(".py")


def status() -> str:
    if in_use():
        return "native kernel"
    if not is_wanted():
        return "plain Python kernel, since PENPAPER_PURE is set"
    if os.path.exists(FAILURE):
        return f"plain Python kernel, since the native one did not compile; see {FAILURE}"
    return "plain Python kernel; installing again with a C compiler makes logic puzzles faster"
