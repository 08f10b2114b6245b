"""Sections added, copied, removed, moved and grouped, in the spec's own text."""

import json
import re
import textwrap
from contextlib import suppress
from typing import Any

from penpaper_print.core.errors import PenpaperError
from penpaper_print.spec.groups import is_group

from . import yaml_text
from .editing import (
    GONE,
    MISREAD,
    checked,
    entries_in,
    key_in,
    set_value,
    steps_to,
    value_at,
    values_of,
    walked,
)
from .yaml_text import Steps

Links = dict[str, tuple[str, Any]]
"""By anchor: the key under which sections share a value, and that value."""


def _list_of(values: dict[str, Any], place: str) -> tuple[Steps, list[Any], int]:
    """The way to the list that `place` is in, its entries, and the position."""
    if not re.fullmatch(r"(front|sections|back)/\d+(/sections/\d+)*", place):
        raise PenpaperError(GONE)
    *above, key, at = place.split("/")
    holder = value_at(values, steps := steps_to(values, "/".join(above)))
    return (*steps, key_in(holder, key)), entries_in(holder, key), int(at)


def rearranged(values: dict[str, Any], action: str, place: str, new: Any = None) -> tuple[Steps, list[Any]]:
    """Adds to the list at `place`, or does the action to the entry there.

    Returns the way to the list, and its new order: an old position, or a new entry.
    """
    steps, old, at = _list_of(values, place + "/0" * (action == "add"))
    order: list[Any] = list(range(len(old)))
    group = place.rpartition("/sections/")[0]
    if action == "add":
        order.append(new)
    elif (
        at >= len(old)
        or (action == "leave" and not group)
        or (action == "join" and not (at and is_group(old[at - 1])))
    ):
        raise PenpaperError(GONE)
    elif action == "copy":
        order.insert(at, at)
    elif action == "remove" and group and len(old) == 1:
        return rearranged(values, action, group)
    elif action == "remove":
        del order[at]
    elif action == "group":
        old[at] = {"repeat": "1", "sections": [old[at]]}
    elif action == "join":
        inner = key_in(old[at - 1], "sections")
        order[at - 1 : at + 1] = [old[at - 1] | {inner: [*entries_in(old[at - 1], "sections"), old[at]]}]
    elif action == "leave":
        entry = old.pop(at)
        steps, outer, at = _list_of(values, group)
        order = [*range(at), *[outer[at]] * bool(old), entry, *range(at + 1, len(outer))]
        old = outer
    else:
        order.insert(max(0, at + (-1 if action == "up" else 1)), order.pop(at))
    entries = [old[one] if isinstance(one, int) else one for one in order]
    value_at(values, steps[:-1])[steps[-1]] = json.loads(json.dumps(entries)) or None
    return steps, order


def arrange(text: str, action: str, place: str, new: Any = None) -> str:
    """An alias must follow its anchor, so shared values are written out for a move, and shared again after it."""
    text, links = (text, {}) if action == "add" else _unlinked(text)
    wanted = values_of(text)
    steps, order = rearranged(wanted, action, place, new)
    above, _, at = place.rpartition("/")

    def changed(position: int, lines: str) -> str:
        if action != "group" or position != int(at):
            return lines
        first = next(one for one in lines.split("\n") if one.strip()[:1] == "-")
        indent = " " * (len(first) - len(first.lstrip()))
        return f"{indent}- repeat: 1\n{indent}  sections:\n{textwrap.indent(lines, '    ')}"

    def edit() -> str:
        try:
            edited = yaml_text.with_entries(text, steps, order, changed)
        except MISREAD:
            return yaml_text.with_key(text, steps[:-1], str(steps[-1]), value_at(wanted, steps))
        start = yaml_text.lines_of(text, str(steps[0])).start
        return edited if action == "remove" else yaml_text.keeping_comments(text, edited, start)

    edited = checked(text, wanted, steps, edit)
    for inner, entry in walked(wanted) if action == "copy" else ():
        # Two sections can't share an id.
        if (
            f"{inner}/".startswith(f"{above}/{int(at) + 1}/")
            and isinstance(entry, dict)
            and key_in(entry, "id") in entry
        ):
            edited = set_value(edited, inner, "id", "")
    return _linked(edited, links)


def _keys(text: str) -> list[tuple[Steps, str, Any]]:
    values = values_of(text)
    sections = [
        (place, entry) for place, entry in walked(values) if isinstance(entry, dict) and not is_group(entry)
    ]
    return [
        (steps_to(values, place), key, value) for place, entry in sections for key, value in entry.items()
    ]


def _unlinked(text: str) -> tuple[str, Links]:
    links: Links = {}
    edited = text
    with suppress(*MISREAD):
        for steps, key, value in _keys(text) if "&" in text else ():
            if link := yaml_text.link_at(text, (*steps, key)):
                links[link[1:]] = key, value
                edited = yaml_text.with_key(edited, steps, key, value, "")
        if values_of(edited) == values_of(text):
            return edited, links
    return text, {}


def _linked(text: str, links: Links) -> str:
    edited = text
    with suppress(*MISREAD):
        for name, shared in links.items():
            places = [steps for steps, *pair in _keys(text) if tuple(pair) == shared]
            for at, steps in enumerate(places if places[1:] else ()):
                edited = yaml_text.with_key(edited, steps, *shared, "&*"[at > 0] + name)
        if values_of(edited) == values_of(text):
            return edited
    return text
