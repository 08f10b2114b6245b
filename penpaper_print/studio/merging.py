"""Two sets of changes to one spec or lock, made in the studio and outside it, put together."""

import re
from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from typing import NamedTuple

from penpaper_print.core.errors import PenpaperError
from penpaper_print.generation.lock import Lock, LockedSection
from penpaper_print.generation.plan import as_spare

from .editing import values_of

_SET_ASIDE = "# Set aside by the studio: "


class _Change(NamedTuple):
    start: int
    end: int
    new: list[str]
    is_ours: bool


def merged_text(base: str, ours: str, theirs: str) -> tuple[str, bool]:
    """And whether both changed one value. Theirs then counts, and our lines follow at the end as comments."""
    if base in (ours, theirs) or ours == theirs:
        return ours if base == theirs else theirs, False
    old, mine, other = ([line + "\n" for line in text.splitlines()] for text in (base, ours, theirs))
    lines, lost = _merged(old, mine, other)
    if _is_readable(theirs) and _is_readable(ours) and not _is_readable("".join(lines)):
        # Both added one key, in different places.
        lines, lost = other, [line for change in _changes(old, mine, True) for line in change.new]
    return set_aside("".join(lines), lost), bool(lost)


def merged_value(base: str, typed: str, stored: str) -> tuple[str, list[str]]:
    """A field's text, when its value has changed since it was shown. The typing counts; and the lines that it beat."""
    if stored.strip() in (base.strip(), typed.strip()):
        return typed, []
    old, other, mine = ([line + "\n" for line in text.splitlines()] for text in (base, stored, typed))
    lines, lost = _merged(old, other, mine)
    return "".join(lines).removesuffix("\n"), lost


def set_aside(text: str, lines: Sequence[str]) -> str:
    comments = "".join(f"{_SET_ASIDE}{line.strip()}\n" for line in lines if line.strip())
    return text.removesuffix("\n") + "\n" + comments if comments else text


def _is_readable(text: str) -> bool:
    try:
        values_of(text, strictly=True)
    except PenpaperError:
        return False
    return True


def _changes(old: Sequence[str], new: Sequence[str], is_ours: bool) -> list[_Change]:
    found = []
    for what, start, end, first, last in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if what == "replace" and end - start == last - first:
            found += [
                _Change(start + at, start + at + 1, [new[first + at]], is_ours) for at in range(end - start)
            ]
        elif what != "equal":
            found.append(_Change(start, end, [*new[first:last]], is_ours))
    return found


def _merged(
    old: list[str], ours: list[str], theirs: list[str], by_words: bool = True
) -> tuple[list[str], list[str]]:
    clashes: list[list[_Change]] = []
    for change in sorted(_changes(old, ours, True) + _changes(old, theirs, False)):
        if clashes and change.start < max(one.end for one in clashes[-1]):
            clashes[-1].append(change)
        elif not clashes or change[:3] != clashes[-1][-1][:3]:
            clashes.append([change])
    done, lost, at = list[str](), list[str](), 0
    for clash in clashes:
        start, end = clash[0].start, max(one.end for one in clash)
        mine, other = (
            _applied(old, start, end, [one for one in clash if one.is_ours == side]) for side in (True, False)
        )
        if not clash[1:] or mine == other:
            other = clash[0].new if not clash[1:] else other
        elif (
            by_words
            and not (closer := _merged(_words(old[start:end]), _words(mine), _words(other), False))[1]
        ):
            other = closer[0]
        else:
            lost += mine or ["(these lines were taken out)\n"]
        done, at = [*done, *old[at:start], *other], end
    return done + old[at:], lost


def _words(lines: Sequence[str]) -> list[str]:
    """Whole entries of a line, as `{…}` and `[…]` part them, so that two values never run into one."""
    return re.findall(r"[^,{}\[\]\n]+|.|\n", "".join(lines))


def _applied(old: list[str], start: int, end: int, changes: Sequence[_Change]) -> list[str]:
    done: list[str] = []
    for change in changes:
        done, start = [*done, *old[start : change.start], *change.new], change.end
    return done + old[start:end]


def with_sheets_of(lock: Lock, other: Lock) -> Lock:
    if lock.version == 1:
        return lock
    sheets = {sheet.code: sheet for sheet in lock.sheets}
    for sheet in other.sheets:
        if sheet.puzzles.startswith(sheets.setdefault(sheet.code, sheet).puzzles):
            sheets[sheet.code] = sheet
    return lock if [*sheets.values()] == [*lock.sheets] else replace(lock, sheets=[*sheets.values()])


def merged_lock(base: Lock, ours: Lock, theirs: Lock) -> Lock:
    """Theirs, with each puzzle that only we changed or have. Sections that only we have are kept as spare."""
    if theirs.version == 1 or ours.seed != theirs.seed:
        return theirs
    before, mine = _by_name(base), _by_name(ours)
    sections = []
    for name, section in _by_name(theirs).items():
        old, own = (found[name].kept if name in found else {} for found in (before, mine))
        kept = {key: one for key, one in own.items() if section.kept.get(key) in (None, old.get(key))}
        sections.append(replace(section, kept={**section.kept, **kept}))
        mine.pop(name, None)
    unused = max((one.serial for one in (*sections, *mine.values())), default=0)
    taken = {one.serial: one.kind for one in sections}
    for at, one in enumerate(mine.values(), 1):
        is_same = any(name[0] == one.serial for name in before) or one.serial not in taken
        sections.append(replace(as_spare(one), serial=one.serial if is_same else unused + at))
    return with_sheets_of(replace(theirs, sections=sections), ours)


def _by_name(lock: Lock) -> dict[tuple[int, str, str], LockedSection]:
    return {(one.serial, one.kind, repr(sorted(one.recipe.items()))): one for one in lock.sections}
