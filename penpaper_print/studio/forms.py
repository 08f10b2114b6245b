"""What the page needs to draw its forms and its gallery."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from penpaper_print import catalog
from penpaper_print.contract.base import Kind
from penpaper_print.core.shipped import BOOKS
from penpaper_print.drawing import library
from penpaper_print.formats.files import Folder
from penpaper_print.spec.abilities import AbilityKeys
from penpaper_print.spec.cover import Cover
from penpaper_print.spec.designs import shipped_designs
from penpaper_print.spec.schema import Option, describe, describe_kind
from penpaper_print.spec.section_keys import GroupKeys, TextKeys
from penpaper_print.spec.settings import Settings
from penpaper_print.spec.theme import THEMES
from penpaper_print.text.languages import worded
from penpaper_print.text.wording import Wording, english, locale_of

from .blame import in_plain_words, label_of
from .editing import walked
from .form_values import form_of

_THEME = Option("theme", "The look of the pages.", "choice", THEMES[0], THEMES, (), "")
_COVER = Option("cover", "Also make a wrap-around cover.", "switch", "false", (), (), "")
_BOOK_GROUPS = {
    "Book": ("title", "subtitle", "language", "page", "theme", "print", "solutions", "hints"),
    "Class set": ("roster", "copies", "same_puzzles", "name_line", "duplex"),
}
_TUCKED_AWAY = (
    *("id", "instructions", "encoding", "columns", "lists_by", "caption", "show_difficulty", "play_online"),
    *("solutions_per_page", "dates", "design", "word_language", "accents"),
)
_UPLOADS = ("words", "sentences", "design", "theme", "record")
_SHELVES = {
    "words": "Word puzzles",
    "school": "School sheets",
    "numbers": "Number puzzles",
    "grids": "Grid puzzles and mazes",
    "pictures": "Picture puzzles",
    "game": "Games",
    "games": "Game problems",
    "papers": "Papers",
}
_ALSO_CALLED = {
    "word-search": "find a word",
    "tracing": "handwriting",
    "colour-by-number": "colouring, coloring",
    "arithmetic": "maths, addition, subtraction, multiplication, division, fractions, times tables",
    "text": "dedication, introduction, preface, about the author, page",
}
"""Too loose for a spec, where a name means one kind."""
_JOBS = (
    ("A word search", "From your own words, in a minute.", "puzzle/word-search", ""),
    ("A class set", "A different named sheet for each pupil, and one key.", "puzzle/crossword", "class-set"),
    ("A week of spelling", "Seven sheets from one list.", "puzzle/look-cover-write", "spelling-week"),
    ("Sums", "Practice sheets with their answers.", "puzzle/arithmetic", ""),
    (
        "A book to sell",
        "A hundred word searches with a cover, ready for KDP.",
        "puzzle/word-search",
        "large-print-word-search",
    ),
    ("A game sheet", "Dots, with its rules.", "game/dots", ""),
)
"""Each with the kind that it shows; and the example that it opens, if it is more than that kind."""


@cache
def description() -> dict[str, Any]:
    book = {option.key: option for option in (*describe(Settings), _THEME) if option.key != "version"}
    groups = [{"name": name, "options": _fields(map(book.pop, keys))} for name, keys in _BOOK_GROUPS.items()]
    groups.append({"name": "Cover", "options": _fields([_COVER]), "cover": _fields(describe(Cover))})
    groups.append({"name": "More settings", "options": _fields(book.values())})
    others = [Wording(code) for code in worded()]
    kinds = [_kind(kind, others) for kind in catalog.everything()]
    for name, title, summary, options in (
        ("text", "Text", "A page of your own words and pictures.", describe(TextKeys)[::-1]),
        ("group", "Group", "Sections that take turns, or share a page.", describe(GroupKeys)),
    ):
        fields = [
            one
            | {"rare": one["rare"] and (name, one["key"]) not in (("group", "dates"), ("group", "design"))}
            for one in _fields(options)
        ]
        shelf = "Your own text" if name == "text" else ""
        kinds.append(
            {
                "id": f"{name}/{name}",
                "title": title,
                "summary": summary,
                "shelf": shelf,
                "names": _ALSO_CALLED.get(name, "").split(", "),
                "options": fields,
            }
        )
    return {
        "groups": groups,
        "kinds": kinds,
        "shelves": [*_SHELVES.values(), "Your own text"],
        "jobs": [dict(zip(("title", "summary", "kind", "example"), job)) for job in _JOBS],
        "examples": [_example(path.stem) for path in sorted(BOOKS.glob("*.yaml"))],
        "pictures": [
            {"name": one.name, "sign": one.sign, "names": [*one.words, one.topic]}
            for one in library.entries()
        ],
    }


def _fields(options: Iterable[Option]) -> list[dict[str, Any]]:
    return [_field(option) for option in options]


def _field(option: Option) -> dict[str, Any]:
    key, field = option.key, option._asdict()
    if key in ("language", "word_language"):
        names = {code: locale_of(code).english_name if code != "en" else "English" for code in worded()}
        field |= {"control": "choice", "choices": sorted(names, key=names.__getitem__), "names": names}
    elif key == "design" and not option.choices:
        field |= {"control": "choice", "choices": shipped_designs()}
    elif key == "difficulty":
        field |= {"default": "medium" if "medium" in option.choices else ""}
    elif key == "groups":
        field |= {"control": "abilities", "large_print": _field(describe(AbilityKeys)[0])}
    elif key == "dates":
        field |= {"control": "line", "values": "2027-02-01, or 2027-02-01 every week"}
    is_picture = "name of ours" in option.values or "picture:" in option.values
    return field | {
        "label": label_of(key),
        "description": in_plain_words(option.description),
        "rare": key in _TUCKED_AWAY,
        "upload": (key in _UPLOADS and (key, bool(option.choices)) != ("design", True))
        or "file" in option.values,
        "pictures": "markdown"
        if option.control == "text" and key != "groups"
        else "name"
        if is_picture
        else "",
    }


def _kind(kind: Kind[Any], languages: list[Wording]) -> dict[str, Any]:
    fields = _fields(describe_kind(kind))
    has_words = kind.name != "crossword" and any(one["key"] in ("words", "sentences") for one in fields)
    folder = type(kind).__module__.split(".")[2]
    return {
        "id": f"{kind.family}/{kind.name}",
        "title": english(kind.title),
        "summary": kind.summary,
        "shelf": _SHELVES["game" if kind.family == "game" else folder],
        "names": sorted(
            {
                kind.name,
                *kind.aliases,
                *_ALSO_CALLED.get(kind.name, "").split(", "),
                *(words(kind.title) for words in languages),
            }
        ),
        # Words takes an upload too. Only a crossword's file may be more than a list.
        "options": [one | {"rare": True} if one["key"] == "from" and has_words else one for one in fields],
    }


def _example(name: str) -> dict[str, Any]:
    text = (BOOKS / f"{name}.yaml").read_text(encoding="utf-8")
    form = form_of(text, lambda: Folder(BOOKS)) or {}
    opening = re.match(r"(?:#.*\n)*", text)
    summary = re.split(r"(?<=\.) ", " ".join((opening[0] if opening else "").replace("#", "").split()))[0]
    kinds = dict.fromkeys(card["kind"] for _, card in walked({"sections": form["sections"]}))
    return {
        "name": name,
        "title": form["book"]["values"].get("title", name),
        "summary": summary,
        "kinds": [kind for kind in kinds if kind.partition("/")[0] in catalog.FAMILIES][:3],
    }
