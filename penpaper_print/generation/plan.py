"""A book set beside its lock file: each slot's key, what is stored for it, and the lock file to come."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from penpaper_print.spec.book import Book
from penpaper_print.spec.copies import Copy
from penpaper_print.spec.parts import PuzzleSection
from penpaper_print.spec.slots import PuzzleSlot

from .keys import Fingerprint, by_title, fingerprint, keys_of, owned, unowned
from .lock import LOCK_VERSION, Kept, Lock, LockedSection
from .matching import Entry, Matcher
from .recipes import Recipes, describe
from .upgrading import by_sentence, in_todays_language, with_like_words

_SPARE_SECTIONS, _SPARE_PUZZLES = 20, 500
"""More spare sections are kept while they hold no more puzzles than this."""


class Plan:
    def __init__(self, book: Book, lock: Lock, pupils: Mapping[Copy, str]) -> None:
        self.recipes, self.described = Recipes(book), describe(book)
        self.seed = lock.seed if book.settings.seed is None else book.settings.seed
        self.is_reseeded = self.seed != lock.seed
        slots: dict[PuzzleSection, list[PuzzleSlot]] = {}
        for slot in book.puzzle_slots:
            slots.setdefault(slot.section, []).append(slot)
        keys = {
            version: keys_of(
                its[: version.count], self.recipes.departure(version, self.described[its[0].base])
            )
            for version, its in slots.items()
        }
        self._stored = lock.sections
        if lock.version == 1:
            self._stored, wanted = by_sentence(lock.sections, keys), list(self.described.values())
            for upgraded in (in_todays_language, with_like_words):
                self._stored = upgraded(self._stored, wanted, self.recipes)
        self.matcher = Matcher(
            [Entry.stored(one, self.recipes.identity(one)) for one in self._stored],
            [
                Entry(
                    one,
                    self.recipes.identity(one),
                    frozenset(key for own in section.versions for key in keys.get(own, ())),
                )
                for section, one in self.described.items()
            ],
            lock.version == LOCK_VERSION,
        )
        self.matches = dict(zip(self.described, self.matcher.matches()))
        self.keys: dict[PuzzleSlot, str] = {}
        """Of the slots that need a puzzle of their own, in the book's order."""
        self.source: dict[PuzzleSlot, PuzzleSlot] = {}
        """For every slot, the one of those whose puzzle it prints."""
        for section in (section for section in slots if section.lists):
            held = sorted(self._held(slots[section][0].base).items(), key=lambda pair: pair[1].spare)
            had = {unowned(key): kept.title for key, kept in held}
            keys[section] = by_title(keys[section], [own.title for own in section.lists], had)
        first: dict[tuple[PuzzleSection, str], PuzzleSlot] = {}
        for slot in book.puzzle_slots:
            is_shared = slot.section.own or book.settings.same_puzzles
            key = owned(
                keys[slot.section][slot.position], pupils[slot.copy] if slot.copy and not is_shared else ""
            )
            self.source[slot] = first.setdefault((slot.base, key), slot)
            self.keys[self.source[slot]] = key

    def _held(self, section: PuzzleSection) -> Mapping[str, Kept]:
        stored = self.matches[section].stored
        return stored.kept if stored and not self.is_reseeded else {}

    def stored(self) -> dict[PuzzleSlot, Kept]:
        """With the spec's wording of today. A spare puzzle stays out if its twin has been printed since."""
        found = [(slot, kept) for slot, key in self.keys.items() if (kept := self._held(slot.base).get(key))]
        stored, seen = {}, set()
        for slot, kept in sorted(found, key=lambda pair: pair[1].spare):
            kind = slot.section.kind
            if not slot.section.own:
                mark = fingerprint(kind.name, kept.puzzle)
                if kept.spare and mark in seen:
                    continue
                seen.add(mark)
                kept = kept._replace(puzzle=kind.reworded(kept.puzzle, slot.options, slot.turn))
            stored[slot] = kept
        return stored

    def fingerprints(self) -> set[Fingerprint]:
        """Of all that the lock file holds, which a new puzzle should not be: an undo may want it back."""
        sections = () if self.is_reseeded else self._stored
        return {fingerprint(one.kind, kept.puzzle) for one in sections for kept in one.kept.values()}

    def sections(self, kept: Mapping[PuzzleSlot, Kept]) -> list[LockedSection]:
        """What the spec no longer asks for stays as spare, so that an edit can be undone."""
        printed: dict[PuzzleSection, dict[str, Kept]] = {section: {} for section in self.described}
        for slot, key in self.keys.items():
            printed[slot.base][key] = kept[slot]._replace(title=slot.title, spare=False)
        sections = []
        for section, described in self.described.items():
            spares = _spare(
                {key: one for key, one in self._held(section).items() if key not in printed[section]}
            )
            sections.append(
                replace(described, serial=self.matches[section].serial, kept=printed[section] | spares)
            )
        return sections + ([] if self.is_reseeded else list(self._spare_sections()))

    def _spare_sections(self) -> Iterator[LockedSection]:
        matched, puzzles = {id(match.stored) for match in self.matches.values()}, 0
        for count, section in enumerate(
            (one for one in self._stored if one.kept and id(one) not in matched), 1
        ):
            puzzles += len(section.kept)
            if count > _SPARE_SECTIONS and puzzles > _SPARE_PUZZLES:
                return
            yield as_spare(section)


def as_spare(section: LockedSection) -> LockedSection:
    return replace(section, spare=True, kept=_spare(section.kept))


def _spare(puzzles: Mapping[str, Kept]) -> dict[str, Kept]:
    return {key: kept._replace(spare=True) for key, kept in puzzles.items()}
