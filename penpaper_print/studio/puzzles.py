"""What a change of the spec does to the draft's puzzles, where the studio knows more than the spec can tell."""

from dataclasses import replace
from itertools import count
from typing import Any

from penpaper_print.core.errors import PenpaperError
from penpaper_print.core.names import fold
from penpaper_print.generation.lock import Lock, LockedSection
from penpaper_print.generation.plan import as_spare

from .arranging import rearranged
from .draft import Draft, Version
from .editing import key_in, values_of, walked

_SERIAL = "\0serial"


def outline(text: str) -> dict[str, str] | None:
    """The kind of puzzle at each place, or "" for any other section. None for a text that can't be read."""
    try:
        return {place: _kind(entry) for place, entry in walked(values_of(text))}
    except PenpaperError:
        return None


def _kind(entry: Any) -> str:
    return fold(entry.get(key_in(entry, "puzzle")) or "") if isinstance(entry, dict) else ""


def serials_in(text: str, serials: list[int]) -> dict[str, int] | None:
    places = [place for place, kind in (outline(text) or {}).items() if kind]
    return dict(zip(places, serials)) if len(places) == len(serials) else None


def moved_along(draft: Draft, action: str, place: str, new: dict[str, str]) -> Version:
    """Like sections can be told apart only by their order, so the lock's are moved as the spec's are."""
    if not (serials := draft.now.serials):
        return draft.now
    values = values_of(draft.text)
    for at, entry in walked(values):
        entry.update({_SERIAL: serials[at]}) if at in serials else None
    rearranged(values, action, place, new)
    lock = draft.lock(draft.now.lock)
    printed = {one.serial: one for one in lock.sections if not one.spare}
    unused, sections, places = count(max(one.serial for one in lock.sections) + 1), [], {}
    for at, entry in walked(values):
        if _kind(entry):
            # A new section or a copy gets an empty place, or it would take the puzzles of a like one after it.
            section = printed.pop(entry.get(_SERIAL), None) or LockedSection(
                "new", {}, "", "", 1, serial=next(unused)
            )
            sections.append(section)
            places[at] = section.serial
    sections += [*map(as_spare, printed.values()), *(one for one in lock.sections if one.spare)]
    stored = draft.put(replace(lock, sections=sections).text())
    return replace(draft.now, lock=stored, serials=places, rerolls=())


def titles(text: str) -> str | None:
    try:
        values = values_of(text)
    except PenpaperError:
        return None
    return "\n".join(str(values.get(key_in(values, key)) or "") for key in ("title", "subtitle"))


def following_title(draft: Draft, version: Version) -> Version:
    """An example gets other puzzles with its new title, or all who start from it would sell one book."""
    title = None if version.stock is None else titles(draft.read(version.text))
    if title is None or title == version.dealt:
        return version
    old = draft.lock(version.lock)
    emptied = draft.put(Lock(roster=old.roster, sheets=old.sheets).text())
    return replace(version, lock=emptied, dealt=title, serials=None, rerolls=())


def handed_out(version: Version) -> Version:
    """Once a retitled example is printed, saved or picked over, its puzzles stay."""
    return version if version.stock == version.dealt else replace(version, stock=None)
