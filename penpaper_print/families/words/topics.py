"""Our model-written word lists: twelve with clues for children, and the themes, without clues, for adults."""

from collections.abc import Sequence
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import Any

from penpaper_print.contract.options import Parsed
from penpaper_print.core.errors import PenpaperError
from penpaper_print.core.names import fold, listed, match, quoted, suggest
from penpaper_print.formats.files import Folder

from .stock import lines_of

TOPICS = (
    "animals",
    "ocean",
    "space",
    "food",
    "weather",
    "school",
    "sports",
    "body",
    "garden",
    "transport",
    "music",
    "home",
)
"""For children, in the order in which they take turns."""
ADULTS = "adults"
"""The topic under which all the themes take turns."""
_HERE = Path(__file__).parent


@cache
def themes() -> dict[str, tuple[str, ...]]:
    """Each has its title in `messages/themes.ftl`."""
    lines = (_HERE / "themes.txt").read_text(encoding="utf-8").splitlines()
    return {name: tuple(words.split(", ")) for name, words in (line.split(": ") for line in lines)}


def entries_of(topic: str, language: str | None = None) -> list[tuple[str, str]]:
    """Each word and its clue."""
    if topic in themes():
        return [(word, "") for word in themes()[topic]]
    lines = lines_of(language, "topics")
    its = takewhile(lambda line: not line.startswith("["), lines[lines.index(f"[{topic}]") + 1 :])
    return [(text, clue) for text, clue in (line.split(": ", 1) for line in its)]


class Topic(Parsed):
    def __init__(self, others: Sequence[str] = ()) -> None:
        self.short_list = (*TOPICS, *others, ADULTS)

    def parse(self, value: Any, folder: Folder) -> str:
        names, words = (*self.short_list, *themes()), str(value).split()
        # A theme's name is its title without the article.
        bare = " ".join(words[1:]) if words and fold(words[0]) in ("the", "a") else value
        if topic := match(bare, names):
            return topic
        remedy = "`penpaper list topics` shows them all"
        if near := _holding(fold(bare), names):
            remedy = f"did you mean {listed(map(quoted, near), 'or')}? {remedy}"
        elif (guess := suggest(bare, names)).endswith("?"):
            remedy = f"{guess} {remedy}"
        raise PenpaperError(f"{quoted(value)} is none of our topics; {remedy}")

    def schema(self) -> dict[str, Any]:
        return {
            "enum": [*self.short_list, *themes()],
            "x-range": f"{', '.join(self.short_list)}, or a theme from `penpaper list topics`",
        }


def _holding(typed: str, names: Sequence[str]) -> list[str]:
    """The topics with this in their name, or else among their words."""
    named = [name for name in names if len(typed) > 3 and typed in fold(name)]
    return (named or [name for name, words in themes().items() if match(typed, words)])[:4]
