"""The values that a spec gives the forms."""

from collections.abc import Callable, Iterator
from typing import Any

import yaml

from penpaper_print import catalog
from penpaper_print.contract.base import Kind
from penpaper_print.contract.options import Options
from penpaper_print.core.errors import PenpaperError
from penpaper_print.core.names import fold
from penpaper_print.formats.files import Folder
from penpaper_print.spec.abilities import AbilityKeys
from penpaper_print.spec.cover import Cover
from penpaper_print.spec.groups import is_group
from penpaper_print.spec.parts import group_key
from penpaper_print.spec.section_keys import FAMILY_KEYS, Abilities, GroupKeys, TextKeys, keys_of
from penpaper_print.spec.settings import Settings, reading_in
from penpaper_print.text.wording import english

from . import lists
from .editing import PARTS, entries_in, key_in, values_of, walked

_MOST_SECTIONS = 500


def _values(text: str) -> dict[str, Any] | None:
    try:
        return values_of(text)
    except PenpaperError:
        return None


def is_empty(text: str) -> bool:
    """With no sections yet, and no key that may be a slip for them."""
    known = {fold(key) for key in (*Settings.spec_keys(), *Settings.synonyms, "theme", "cover")}
    values = _values(text)
    return values is not None and all(
        fold(key) in known or (fold(key) in PARTS and not one) for key, one in values.items()
    )


def title_of(text: str) -> str:
    """For the list of recent books."""
    values = _values(text) or {}
    kinds = dict.fromkeys(english(kind.title) for _, entry in walked(values) if (kind := _kind(entry)))
    return str(values.get(key_in(values, "title")) or ", ".join([*kinds][:3]))[:100]


def other_names(text: str, place: str, key: str) -> list[str]:
    """Under which the spec may have this key already."""
    entry = dict(walked(_values(text) or {})).get(place)
    models = _models(entry) if entry else [Cover if place else Settings]
    return [other for model in models for other, name in model.synonyms.items() if name == key]


def form_of(text: str, folder_of: Callable[[], Folder]) -> dict[str, Any] | None:
    """None for a text that can't be read. A card has a `place`, a `kind`, its `values` and its `lists` as read."""
    if (values := _values(text)) is None:
        return None
    cover, theme = (values.get(key_in(values, key)) for key in ("cover", "theme"))
    book = _under_proper_keys(values, [Settings], ("theme", "cover"))
    book |= {"cover": "true"} if isinstance(cover, dict) else {}
    book |= {"theme": theme.get(key_in(theme, "base"))} if isinstance(theme, dict) else {}
    try:
        folder = reading_in(folder_of(), book)
    except PenpaperError:
        folder = Folder(confined=True)

    read_of_book, groups = lists.of_book(book, folder)

    def cards(holder: dict[str, Any], key: str, above: str = "") -> list[dict[str, Any]]:
        found = []
        for at, entry in enumerate(entries_in(holder, key)[:_MOST_SECTIONS]):
            place, kind, models = f"{above}{key}/{at}", _kind(entry), _models(entry)
            name = (
                f"{kind.family}/{kind.name}"
                if kind
                else {GroupKeys: "group/group", TextKeys: "text/text"}.get(next(iter(models), Options), "")
            )
            typed = _under_proper_keys(entry, models) if models else {}
            read = lists.of_section(kind, typed, folder) if kind else {}
            card = _card(
                place, name, typed, read | {"groups": _abilities(typed.get("groups"), groups, models)}
            )
            found.append(
                card | ({"sections": cards(entry, "sections", f"{place}/")} if is_group(entry) else {})
            )
        return found

    return {
        "book": _card("", "", book, read_of_book),
        "cover": _card(
            "cover", "", _under_proper_keys(cover, [Cover]) if isinstance(cover, dict) else {}, {}
        ),
        **{part: cards(values, part) for part in PARTS},
    }


def cards_of(form: dict[str, Any]) -> Iterator[dict[str, Any]]:
    waiting = [form["book"], form["cover"], *(card for part in PARTS for card in form[part])]
    while waiting:
        yield (card := waiting.pop(0))
        waiting += card.get("sections", ())


def _abilities(typed: Any, of_class: list[str], models: list[type[Options]]) -> list[dict[str, Any]]:
    """Each group that the section or the class has, with the values that are its own."""
    try:
        groups = Abilities().parse(typed or {}, Folder())
    except PenpaperError:
        groups = {}
    for name in of_class:
        groups |= {} if group_key(name) in map(group_key, groups) else {name: {}}
    return [
        {
            "name": name,
            "values": _card("", "", _under_proper_keys(keys, [*models, AbilityKeys]), {})["values"],
        }
        for name, keys in groups.items()
    ]


def _card(place: str, kind: str, typed: dict[str, Any], read: dict[str, Any]) -> dict[str, Any]:
    values = {key: _as_lines(value) if key == "groups" else _as_field(value) for key, value in typed.items()}
    if isinstance(dates := typed.get("dates"), dict):
        values["dates"] = " every ".join(
            str(dates[key]) for key in (key_in(dates, "from"), key_in(dates, "every")) if key in dates
        )
    return {"place": place, "kind": kind, "values": values, "lists": read}


def _family(entry: Any) -> str:
    return next((key for key in entry if fold(key) in FAMILY_KEYS), "") if isinstance(entry, dict) else ""


def _kind(entry: Any) -> Kind[Any] | None:
    key = _family(entry)
    kinds = catalog.named(str(entry[key]), (fold(key),)) if fold(key) in catalog.FAMILIES else []
    return next(iter(kinds), None)


def _models(entry: Any) -> list[type[Options]]:
    if is_group(entry):
        return [GroupKeys]
    if kind := _kind(entry):
        return [keys_of(kind), kind.options]
    return [TextKeys] if fold(_family(entry)) == "text" else []


def _under_proper_keys(
    typed: dict[str, Any], models: list[type[Options]], also: tuple[str, ...] = ()
) -> dict[str, Any]:
    proper = {
        fold(other): key
        for model in models
        for other, key in model.synonyms.items()
        if key in model.spec_keys()
    }
    proper |= {fold(key): key for key in (*also, *(key for model in models for key in model.spec_keys()))}
    return {
        proper[fold(key)]: value for key, value in typed.items() if fold(key) in proper and value is not None
    }


def _as_lines(value: Any) -> str:
    """Each key of a map on one line, with all that is under it."""
    if not isinstance(value, dict):
        return _as_field(value)
    lines = (
        yaml.dump(
            {name: keys or {}},
            Dumper=_Untyped,
            default_flow_style=True,
            sort_keys=False,
            allow_unicode=True,
            width=10**6,
        )
        for name, keys in value.items()
    )
    return "\n".join(line.strip()[1:-1] for line in lines)


class _Untyped(yaml.SafeDumper):
    """Every value is text, so 8 needs no quotes."""

    yaml_implicit_resolvers = {}  # noqa: RUF012


def _as_field(value: Any) -> str:
    """Lists and maps as one would paste them: an entry to a line, and a list within one with commas."""
    if isinstance(value, dict):
        inner = {
            key: ", ".join(map(_as_field, item)) if isinstance(item, list) else _as_field(item)
            for key, item in value.items()
        }
        return "\n".join(
            f"{key}:\n{item}\n" if "\n" in item else f"{key}: {item}" if item else key
            for key, item in inner.items()
        )
    return "\n".join(map(_as_field, value)) if isinstance(value, list) else str(value or "")
