"""Our words and sentences in each language, and the option that chooses among the languages."""

from functools import cache
from typing import Annotated, Any

from pydantic import Field

from penpaper_print.contract.options import LanguageCode
from penpaper_print.core.errors import PenpaperError, Problem
from penpaper_print.core.names import quoted
from penpaper_print.core.shipped import TEMPLATES
from penpaper_print.formats.files import Folder
from penpaper_print.text.languages import ENGLISH, base_of, is_english, translation


def stock_language(code: str) -> str | None:
    """A region spells as its language does; and English is None, as in a lock file that names no language."""
    return None if is_english(code) else base_of(code)


class _OfTheBook(LanguageCode):
    def parse(self, value: Any, folder: Folder) -> Any:
        return stock_language((folder.language or ENGLISH) if value is None else super().parse(value, folder))


WordLanguage = Annotated[
    Annotated[str | None, _OfTheBook()],
    Field(validate_default=True, description="The language of the words; left out, that of the book."),
]
LANGUAGE_SYNONYMS = dict.fromkeys(("language", "lang", "words language"), "word_language")


def has_stock(language: str | None) -> bool:
    return language is None or translation(language, "words/topics.txt") is not None


@cache
def lines_of(language: str | None, name: str) -> list[str]:
    path = (
        translation(language or ENGLISH, f"words/{name}.txt") or TEMPLATES / ENGLISH / "words" / f"{name}.txt"
    )
    return [line for line in path.read_text(encoding="utf-8").splitlines() if line]


def if_no_stock(language: str | None, what: str) -> list[str]:
    warning = f"we have no {what} in {quoted(language)}, so they are English; give your own"
    return [] if has_stock(language) else [warning]


def english_only(language: str | None, what: str, remedy: str = "choose another puzzle") -> None:
    if language:
        cause = f"{what} in English only, not in {quoted(language)}"
        raise PenpaperError(Problem(f"{cause}; {remedy}, or set `word_language: en` to print English words"))
