"""Changes from the forms, made in the spec's own text so that its comments and its layout stay.

Each change is made twice: to the plain values, and to the text. If the text then reads as those values, it
stands. If not, the spec is written out afresh with its comments gathered at the top.

A place is a path such as `sections/2/sections/0`, `front/0` or `cover`; the book's own is empty.
"""

import json
import re
import textwrap
from collections.abc import Callable, Iterator
from functools import partial, reduce
from operator import getitem
from typing import Any

import yaml

from penpaper_print.core.errors import PenpaperError
from penpaper_print.core.names import fold
from penpaper_print.formats.files import UserFile
from penpaper_print.spec.groups import is_group
from penpaper_print.spec.tree import read_tree

from . import yaml_text
from .yaml_text import Steps

PARTS = ("front", "sections", "back")
GONE = "that section is no longer there; look at the form again"
_SWITCHED_OFF = "#~ "
"""Before each line of a cover that is unticked, so that ticking it again brings all back."""
MISREAD = (ValueError, LookupError, TypeError, AttributeError, StopIteration, yaml.YAMLError)


def values_of(text: str, strictly: bool = False) -> dict[str, Any]:
    """A copy in which nothing is shared. `strictly` refuses a key that stands twice."""
    tree = read_tree(UserFile("", text.encode(errors="replace")))
    if strictly:
        tree.raise_problems()
    if not isinstance(tree.value or {}, dict):
        raise PenpaperError("this is not a book spec; mend it in the YAML tab, or start a new one")
    return dict(json.loads(json.dumps(tree.value or {})))


def key_in(mapping: dict[str, Any], *names: str) -> str:
    """The key as the user typed it, under any of its names, if it is there."""
    return next((typed for typed in mapping if fold(typed) in map(fold, names)), names[0])


def entries_in(holder: dict[str, Any], key: str) -> list[Any]:
    """Front and back matter may be bare texts."""
    typed = holder.get(key_in(holder, key)) or []
    if key == "sections":
        return typed if isinstance(typed, list) else []
    return [
        {"text": one} if isinstance(one, str) else one
        for one in (typed if isinstance(typed, list) else [typed])
    ]


def walked(holder: dict[str, Any], place: str = "") -> Iterator[tuple[str, Any]]:
    """Each section and group with its place, in the order of the book."""
    for key in ("sections",) if place else PARTS:
        for at, entry in enumerate(entries_in(holder, key)):
            yield f"{place}{key}/{at}", entry
            yield from walked(entry, f"{place}{key}/{at}/") if is_group(entry) else ()


def steps_to(values: dict[str, Any], place: str) -> Steps:
    """The keys as typed, down to a map. Bare texts on the way are made sections."""
    steps: list[str | int] = []
    holder, names = values, place.split("/") if place else []
    for key, at in zip(names[::2], names[1::2]):
        entries = holder[typed := key_in(holder, key)] = entries_in(holder, key)
        if not at.isdigit() or int(at) >= len(entries):
            raise PenpaperError(GONE)
        steps, holder = [*steps, typed, int(at)], entries[int(at)]
        if not isinstance(holder, dict):
            raise PenpaperError("this section has no keys; mend it in the YAML tab")
    return [key_in(values, "cover")] if place == "cover" else steps


def value_at(values: Any, steps: Steps) -> Any:
    return reduce(getitem, steps, values)


def set_value(text: str, place: str, key: str, value: Any, *other_names: str) -> str:
    """An empty value takes the key out."""
    wanted = values_of(text)
    cover = wanted.get(key_in(wanted, "cover"))
    if (place, key) == ("", "cover") and (switched := _with_cover(text, cover, value)):
        return switched
    if place == "cover" and (not isinstance(cover, dict) or (not value and [*cover] == [key_in(cover, key)])):
        return _with_value(text, wanted, (), key_in(wanted, "cover"), {key: value} if value else "true")
    if (place, key) == ("", "theme") and isinstance(theme := wanted.get(key_in(wanted, key)), dict):
        return _with_value(text, wanted, [key_in(wanted, key)], key_in(theme, "base"), value or None)
    steps = steps_to(wanted, place)
    mapping = value_at(wanted, steps)
    is_kept = value or key_in(mapping, key) == next(iter(mapping), None) == "text"
    return _with_value(text, wanted, steps, key_in(mapping, key, *other_names), value if is_kept else None)


def _with_value(text: str, wanted: dict[str, Any], steps: Steps, key: str, value: Any) -> str:
    mapping = value_at(wanted, steps)
    if value is None:
        mapping.pop(key, None)
    else:
        mapping[key] = value
    try:
        # Others that take this value by its anchor change with it.
        if value and yaml_text.link_at(text, (*steps, key)).startswith("&"):
            edited = yaml_text.with_key(text, steps, key, value)
            if value_at(values_of(edited), steps) == mapping:
                return edited
    except MISREAD:
        pass
    return checked(text, wanted, steps, lambda: yaml_text.with_key(text, steps, key, value))


def _with_cover(text: str, cover: Any, value: Any) -> str:
    """Empty where there is no text to put by, or to bring back."""
    is_on, wanted = fold(value) in ("true", "yes", "on"), values_of(text)
    if isinstance(cover, dict) and not is_on:
        del wanted[key := key_in(wanted, "cover")]
        put_by = textwrap.indent(yaml_text.afresh("", {key: cover}), _SWITCHED_OFF, lambda _: True)
        try:
            lines = yaml_text.lines_of(text, key)
            edited = (
                text[: lines.start]
                + textwrap.indent(text[lines], _SWITCHED_OFF, lambda _: True)
                + text[lines.stop :]
            )
            return edited if values_of(edited) == wanted else put_by + yaml_text.afresh(text, wanted)
        except MISREAD:
            return put_by + yaml_text.afresh(text, wanted)
    if isinstance(cover, dict):
        return text
    if is_on and re.search(f"(?im)^{_SWITCHED_OFF}cover *:", text):
        bare = set_value(text, "", "cover", "")
        try:
            kept = values_of("\n".join(re.findall(f"(?m)^{_SWITCHED_OFF[:2]} ?(.*)$", bare)) + "\n")
            wanted, without = values_of(bare) | kept, re.sub(f"(?m)^{_SWITCHED_OFF[:2]}.*\n?", "", bare)
            return checked(without, wanted, (), lambda: re.sub(f"(?m)^{_SWITCHED_OFF[:2]} ?", "", bare))
        except PenpaperError:
            return ""
    return ""


def checked(text: str, wanted: dict[str, Any], steps: Steps, edit: Callable[[], str]) -> str:
    """Failing `edit`, the innermost brackets round the change are written again, or its key at the top, or all."""

    def in_flow(end: int) -> str:
        return yaml_text.in_flow(text, steps[:end], value_at(wanted, steps[:end]))

    def from_top() -> str:
        return yaml_text.with_key(text, (), str(steps[0]), wanted[str(steps[0])])

    ways: list[Callable[[], str]] = [partial(in_flow, end) for end in range(len(steps), -1, -1)]
    for way in (edit, *ways, from_top):
        try:
            if values_of(edited := way(), strictly=True) == wanted:
                return edited
        except MISREAD:
            pass
    return yaml_text.afresh(text, wanted)
