"""An example's words come from a catalog, and a user's may make no puzzle."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pydantic import ValidationError

from penpaper_print.core.errors import PenpaperError, Problem
from penpaper_print.text.languages import ENGLISH
from penpaper_print.text.messages import Text
from penpaper_print.text.wording import Wording


@contextmanager
def blaming_catalog(name: str) -> Iterator[None]:
    try:
        yield
    except (ValidationError, PenpaperError) as error:
        cause = (
            error.errors()[0].get("ctx", {}).get("error", "") if isinstance(error, ValidationError) else error
        )
        message = f"the example's words make no puzzle ({cause}); choose others"
        raise PenpaperError(Problem(message, f"messages/{name}.ftl")) from None


def language_of(words: Callable[[Text], str]) -> str:
    """An example is in the language of the rules, whatever that of the puzzles' words."""
    return words.language if isinstance(words, Wording) and words.is_worded else ENGLISH
