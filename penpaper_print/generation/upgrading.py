"""The part of upgrading a format 1 lock file that needs the book: where release 1 read a spec otherwise."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count

from penpaper_print.core.rng import digest
from penpaper_print.spec.parts import PuzzleSection

from .keys import key_for, owned, owner_of, unowned
from .lock import Kept, LockedSection
from .recipes import Recipes


def with_like_words(
    stored: Sequence[LockedSection], wanted: Sequence[LockedSection], recipes: Recipes
) -> list[LockedSection]:
    """Release 1 used `its` and `it's` once. Its puzzles stay, though the same list now gives both."""

    def merged(section: LockedSection) -> str:
        shaping = recipes.shaping(section)
        return digest(section.kind, shaping | {"words": sorted(set(shaping.get("words") or ()))})

    unchanged = set(map(recipes.identity, wanted))
    now = {merged(section): section.recipe for section in wanted}
    return [
        old if recipes.identity(old) in unchanged else replace(old, recipe=now.get(merged(old), old.recipe))
        for old in stored
    ]


def in_todays_language(
    stored: Sequence[LockedSection], wanted: Sequence[LockedSection], recipes: Recipes
) -> list[LockedSection]:
    """Release 1 spelt and chose words as English does, whatever the book's language. Its puzzles stay."""
    now = {
        recipes.identity(replace(one, recipe=one.recipe | {"word_language": None} | accents)): one.recipe
        for one in wanted
        if one.recipe.get("word_language")
        for accents in ({}, {"accents": "keep"} if one.kind == "crossword" else {})
    }
    return [replace(old, recipe=now.get(recipes.identity(old), old.recipe)) for old in stored]


def by_sentence(
    stored: Sequence[LockedSection], wanted: Mapping[PuzzleSection, list[str]]
) -> list[LockedSection]:
    """Release 1 knew a cryptogram by its place. A section that is as it was keeps each puzzle in its place."""
    waiting = {section: keys for section, keys in wanted.items() if section.kind.name == "cryptogram"}
    found = []
    for old in stored:
        if sentences := old.recipe.get("sentences"):
            renamed: dict[str, str] = {}
            for section, keys in waiting.items():
                places = _places(section.difficulties)
                is_same = getattr(section.options, "own", None) == sentences and section.count == old.count
                if is_same and set(places) <= set(map(unowned, old.kept)):
                    renamed = dict(zip(places, keys))
                    del waiting[section]
                    break
            old = replace(old, recipe={}, kept=_rekeyed(old, renamed))
        found.append(old)
    return found


def _places(grades: Sequence[str]) -> list[str]:
    seen: Counter[str] = Counter()
    places = []
    for grade in grades:
        seen[grade] += 1
        places.append(key_for(grade, "", seen[grade], ""))
    return places


def _rekeyed(section: LockedSection, renamed: Mapping[str, str]) -> dict[str, Kept]:
    found = {
        owned(renamed[unowned(key)], owner_of(key)): kept
        for key, kept in section.kept.items()
        if unowned(key) in renamed
    }
    for key, kept in section.kept.items():
        if unowned(key) not in renamed:
            letters = "".join(filter(str.isalpha, kept.puzzle.solution))
            keys = (key_for(key.split("/")[0], letters, place, owner_of(key)) for place in count(1))
            found[next(key for key in keys if key not in found)] = kept
    return found
