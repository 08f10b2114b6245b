"""Messages turned into text by Fluent catalogs, with lists, numbers and dates from Babel."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date
from functools import cache, lru_cache, partial, reduce
from pathlib import Path
from typing import Any, NamedTuple

from penpaper_print.core.errors import PenpaperError, Problem
from penpaper_print.core.shipped import TEMPLATES

from .direction import FROM_LEFT, kept_from_left
from .languages import ENGLISH, base_of, folders_of, is_english, runs_from_right
from .messages import Capitalised, Emphasised, Joined, Message, Numerals, Text, Value
from .punctuation import punctuated, spaced_in

_OUR_ENGLISH = "en_GB"
"""Our spelling is British, so plain `en` takes British lists and dates."""
_SPANISH = (" y (?=h?[ií](?![aeo]))", " e "), (" o (?=h?[oó]|8|11\\b)", " u ")
_SIGN_KEYS = {"×": "arithmetic.times", "÷": "arithmetic.divided-by"}
_SIGNS = re.compile("[×÷]")
_LONGEST_VALUE = 200
_STAND_IN = 0xF0000
"""Fluent refuses long values, so a private-use character goes through in the place of each."""


class Catalog(NamedTuple):
    """The text of one .ftl file, and the name by which to blame it."""

    source: str
    file: str = ""


def shipped_catalog(name: str) -> Catalog:
    return Catalog((TEMPLATES / ENGLISH / "messages" / f"{name}.ftl").read_text(encoding="utf-8"))


class _Source(NamedTuple):
    """A catalog, ready for use."""

    bundle: Any
    language: str
    is_own: bool = False


class _Worded(str):
    """A value as Fluent gets it, which FORM can word again."""

    source: Text


class Wording:
    """A book's words: the user's catalogs, then ours for the region and the language, then English.

    Children get no `short_cells`: a cell is “row 2, column 3” for them, never “r2c3”.
    """

    def __init__(
        self, language: str = ENGLISH, own: Mapping[str, Catalog] | None = None, short_cells: bool = True
    ) -> None:
        self.language, self.own, self.short_cells = language, dict(own or {}), short_cells
        self.left_in_english: dict[str, None] = {}
        """The messages and templates so far that the language lacks."""
        self.is_worded = bool(self.own or folders_of(language))
        self._sources: dict[str, list[_Source]] = {}
        # A book says the same few things on every page, and Fluent takes 30 µs over each.
        self._worded = lru_cache(maxsize=8192)(self._word)

    def __reduce__(self) -> tuple[type["Wording"], tuple[object, ...]]:
        return Wording, (self.language, self.own, self.short_cells)

    def __call__(self, text: Text) -> str:
        return text if isinstance(text, str) else self._worded(text)

    def plain(self, value: Any) -> Any:
        """Lists and maps with every message in them as text, for a template."""
        if isinstance(value, Message | Joined | Capitalised | Emphasised | Numerals):
            return self(value)
        if isinstance(value, Mapping):
            return {key: self.plain(item) for key, item in value.items()}
        return [self.plain(item) for item in value] if isinstance(value, list | tuple) else value

    def punctuated(self, *pieces: str, fixed: Sequence[int] = ()) -> list[str]:
        """Running text with real quotes and dashes."""
        quotes = "".join(self(Message("book.quotes")).split()).ljust(4, '"')[:4]
        language, found = base_of(self.language), punctuated(pieces, quotes, fixed)
        return [piece if at in fixed else spaced_in(language, piece) for at, piece in enumerate(found)]

    def running(self, text: Text) -> str:
        return self.punctuated(self(text))[0]

    def day(self, day: date, form: str = "long") -> str:
        from babel.dates import format_date

        return format_date(day, form, locale_of(self.language))

    def _word(self, value: Value, language: str = "", form: str = "") -> str:
        """A list is joined in the language of the sentence that it stands in. `form` is a case or the like."""
        if isinstance(value, str):
            return value
        if isinstance(value, Message):
            is_spelt_out = value.key == "grid.short-cell" and not self.short_cells
            return self._message(Message("grid.cell", value.values) if is_spelt_out else value, form)
        if isinstance(value, Capitalised):
            text = self._word(value.text, language, form)
            # A cell's name, such as r2c5, keeps its small letter.
            return text if text[1:2].isdigit() else _capitalised(text)
        if isinstance(value, Emphasised):
            return "".join(self._word(part, language) for part, _, _ in value.parts)
        if isinstance(value, Numerals):
            from babel.numbers import get_decimal_symbol

            text = value.text.replace(".", get_decimal_symbol(locale_of(self.language)))
            return _SIGNS.sub(lambda sign: self(Message(_SIGN_KEYS[sign[0]])), text)
        if isinstance(value, date):
            return self.day(value)
        locale = locale_of(language or (self.language if self.is_worded else ENGLISH))
        if not isinstance(value, Joined):
            return str(_number(value).format(locale))
        parts = [self._word(part, language, form) for part in value.parts]
        if value.by == "space":
            return " ".join(parts)
        joined = partial(joined_in, locale, value.by)
        if not self.short_cells and parts and all(map(_names_cell, value.parts)):
            # Each has a comma of its own, so the conjunction stands between all of them.
            return reduce(lambda before, part: joined([before, part]), parts)
        return joined(parts)

    def _message(self, message: Message, form: str) -> str:
        name, entry, *attribute = message.key.split(".")
        for source in self._sources_of(name):
            if source.bundle.has_message(entry):
                found = source.bundle.get_message(entry)
                formed = form and found.attributes.get("-".join((*attribute, "form", form)))
                if pattern := formed or (found.attributes.get(attribute[0]) if attribute else found.value):
                    if source.language == ENGLISH and not is_english(self.language):
                        self.left_in_english[message.key] = None
                    return self._filled(message, source, pattern)
        raise LookupError(f"no catalog has the message {message.key}")

    def _filled(self, message: Message, source: _Source, pattern: Any) -> str:
        values: dict[str, Any] = {}
        long: dict[int, str] = {}
        for key, value in message.values:
            if isinstance(value, date):
                values[key] = value
            elif not isinstance(value, Text):
                values[key] = _number(value)
            else:
                if len(text := self._word(value, source.language)) > _LONGEST_VALUE:
                    text, long[_STAND_IN + len(long)] = chr(_STAND_IN + len(long)), text
                values[key] = _Worded(text)
                values[key].source = value
        try:
            text, errors = source.bundle.format_pattern(pattern, values)
        except Exception as error:  # a user's catalog can misuse NUMBER and DATETIME in any way
            errors = [error]
        if not errors:
            text = str(text).replace("\n", " ").translate(long)
            return text if runs_from_right(source.language) else kept_from_left(text)
        name, entry = message.key.split(".")[:2]
        if not source.is_own:
            raise LookupError(f"{source.language}, {message.key}: {errors[0]}")
        text, file = self.own[name]
        lines = enumerate(text.split("\n"), 1)
        line = next((at for at, text in lines if text.partition("=")[0].rstrip() == entry), None)
        known = ", ".join(f"${key}" for key in values) or "no values"
        cause = f"this message fails ({str(errors[0])[:200]}); it knows {known}"
        raise PenpaperError(Problem(cause, file, line, entry))

    def _form(self, value: Any, form: str) -> Any:
        """FORM in a catalog. A value that lacks the form stays as it is."""
        return self._word(value.source, self.language, str(form)) if isinstance(value, _Worded) else value

    def _sources_of(self, name: str) -> Iterator[_Source]:
        """Each is parsed only once those before it have failed."""
        loaded = self._sources.setdefault(name, [])
        yield from loaded
        if loaded and loaded[-1].language == ENGLISH and not loaded[-1].is_own:
            return
        from fluent.runtime import FluentBundle

        paths = [folder / "messages" / f"{name}.ftl" for folder in folders_of(self.language)]
        places: list[Catalog | Path | None] = [self.own[name]] if name in self.own else []
        for place in [*places, *filter(Path.is_file, paths), None][len(loaded) :]:
            locale = str(locale_of(self.language)) if place else _OUR_ENGLISH
            functions: dict[str, Any] = {"FORM": self._form}
            bundle = FluentBundle([locale], functions, use_isolating=False)
            if isinstance(place, Path):
                bundle.add_resource(parsed(place.read_text(encoding="utf-8")))
            else:
                bundle.add_resource(parsed((place or shipped_catalog(name)).source))
            loaded.append(_Source(bundle, self.language if place else ENGLISH, isinstance(place, Catalog)))
            yield loaded[-1]


def joined_in(locale: Any, by: str, parts: Sequence[str]) -> str:
    """`by` is and, or, or comma. Babel's lists of units are no plain series: Russian's has no commas."""
    if by == "comma":
        return ("، " if locale.language in ("ar", "fa", "ur") else ", ").join(parts)
    from babel.lists import format_list

    listing = partial(format_list, parts, "or" if by == "or" else "standard")
    try:
        text = listing(locale)
    except KeyError:  # some regions' patterns are incomplete
        text = listing(locale.language)
    # Spanish changes the conjunction before its own sound: Hugo e Irene.
    for before, after in _SPANISH if locale.language == "es" and len(parts) > 1 else ():
        start = len(text) - len(parts[-1]) - 3
        text = text[:start] + after + parts[-1] if re.match(before, text[start:], re.IGNORECASE) else text
    return text


def _capitalised(text: str) -> str:
    """The first letter, also after a Spanish question's opening mark."""
    start = 1 + text.startswith(("¿", "¡", FROM_LEFT))
    return text[:start].upper() + text[start:]


def _names_cell(value: Value) -> bool:
    return isinstance(value, Message) and (
        value.key == "grid.short-cell" or any(_names_cell(inner) for _, inner in value.values)
    )


@lru_cache(maxsize=128)
def parsed(source: str, with_spans: bool = False) -> Any:
    from fluent.syntax import FluentParser

    return FluentParser(with_spans).parse(source)


def _number(value: Any) -> Any:
    """Pages, years and sums have no separator for thousands; a catalog can ask for one with NUMBER."""
    from fluent.runtime.types import fluent_number

    return fluent_number(value, useGrouping=False)


@cache
def locale_of(language: str) -> Any:
    """Babel's locale; that of our English for a language that it does not know."""
    from babel import Locale, UnknownLocaleError

    code = language.replace("-", "_")
    for name in () if code.lower() == ENGLISH else (code, code.partition("_")[0]):
        with suppress(UnknownLocaleError, ValueError):
            return Locale.parse(name)
    return Locale.parse(_OUR_ENGLISH)


english = Wording()
"""For the command's own messages, which stay English."""
