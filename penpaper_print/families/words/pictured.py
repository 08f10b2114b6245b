"""The options of the word kinds whose clues may be pictures."""

import re
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, ValidationInfo, model_validator

from penpaper_print.core.art import Art
from penpaper_print.core.errors import PenpaperError, Problem
from penpaper_print.core.names import fold, listed, quoted
from penpaper_print.drawing import library
from penpaper_print.drawing.gallery import art_for, check_stock
from penpaper_print.formats.files import Folder
from penpaper_print.text.messages import Text, say

from .alphabet import letters_of
from .lists import Typed
from .options import Word, WordOptions
from .stock import has_stock, lines_of
from .themed import Themed
from .topics import TOPICS, Topic, themes

_PICTURE_TOPICS = (
    "pets-and-farm",
    "wild-animals",
    "birds-and-bugs",
    "sea",
    "fruit-and-vegetables",
    "nature",
    "sky",
    "school-and-tools",
    "clothes",
    "play",
)
_PICTURES_OF = {
    "animals": "pets-and-farm wild-animals",
    "ocean": "sea",
    "garden": "nature",
    "school": "school-and-tools",
    "space": "sun moon star planet earth comet rocket satellite telescope flying-saucer alien",
    "weather": "sun cloud rain storm tornado rainbow lightning snowflake snowman umbrella thermometer",
    "sports": "ball basketball tennis skate skis goal target trophy medal bicycle skateboard",
    "music": "drum guitar violin trumpet saxophone piano accordion microphone headphones bell radio",
}
"""The library's topics and pictures for those topics of our word lists that it has not."""
_LONGEST = 10
_HARD_TO_NAME = (
    "poodle rat hamster ox ram rooster donkey llama goose wolf raccoon leopard bison mammoth beaver sloth otter "
    "skunk badger dove cricket angelfish pufferfish coral mango kiwi lettuce rice salad soup seedling rock wheat "
    "canoe speedboat palette sandal"
)
"""A child would take these for something else, so we never set them unasked."""
_ARTICLE = re.compile(
    r"^(d(er|ie|as|e)|eine?|een|het|el|l[aeo]s?|il|i|gli|un[aeo]?|[oa]s?|uma?) |^(l|un)['’]|^ال",
    re.IGNORECASE,
)
_PLURALS = (
    ("s$", ""),
    ("(?<=[sxzho])es$", ""),
    ("ies$", "y"),
    ("ves$", "f"),
    ("^mice$", "mouse"),
    ("^geese$", "goose"),
    ("^teeth$", "tooth"),
    ("^feet$", "foot"),
    ("^oxen$", "ox"),
    ("^cacti$", "cactus"),
)


@cache
def _names(language: str | None) -> dict[str, tuple[str, ...]]:
    """What each picture is called, the commonest first."""
    if not language or not has_stock(language):
        return {entry.name: entry.words for entry in library.entries()}
    pairs = (line.split(": ") for line in lines_of(language, "pictures"))
    return {name: tuple(words.split(", ")) for name, words in pairs}


@cache
def _by_word(language: str) -> dict[str, str]:
    return {fold(word): name for name, words in _names(language).items() for word in words}


def ours_for(text: str, language: str | None = None) -> Art | None:
    """By any of a picture's names, or their English plurals. Never the other way: `glass` is not `glasses`."""
    if language and has_stock(language):
        # No English here: Italian's `cane` and German's `Hut` are not what an English child would draw.
        name = _by_word(language).get(fold(text.rstrip(".!")))
        name = name or _by_word(language).get(fold(_ARTICLE.sub("", text.rstrip(".!"))))
        return library.picture(name) if name else None
    word = re.sub(r"^(an?|the) ", "", text.casefold().rstrip(".!"))
    names = (word, *(re.sub(ending, singular, word) for ending, singular in _PLURALS))
    entry = next(filter(None, map(library.entry_for, names)), None)
    return library.picture(entry.name) if entry else None


@cache
def picture_words(topic: str, language: str | None = None) -> list[str]:
    wanted = _PICTURES_OF.get(topic, topic).split()
    plain = [entry for entry in library.entries() if entry.name not in _HARD_TO_NAME.split()]
    texts = [
        _names(language)[entry.name][0] for entry in plain if entry.topic in wanted or entry.name in wanted
    ]
    return [text for text in texts if len(letters_of(text)) <= _LONGEST]


def topic_name(topic: str) -> Text:
    if topic in themes():
        return say(f"themes.{topic}")
    return say(f"topics.{topic}") if topic in TOPICS else say(f"picture-topics.{topic}")


class PicturedOptions(WordOptions):
    topic: Annotated[str, Topic(_PICTURE_TOPICS)] | None = Field(
        None,
        description="One of our lists, `adults` for our themes in turn or, with `pictures`, a topic of our pictures; "
        "left out, the children's take turns.",
    )
    pictures: bool = Field(
        False, description="Pictures as clues: ours by each word's name, or the files that your list names."
    )

    @cached_property
    def _pictures(self) -> dict[str, Art]:
        """By the user's words. Files are read as the options are checked, since a worker never touches the disk."""
        return {}

    def picture_of(self, text: str) -> Art:
        if art := self._pictures.get(text) or ours_for(text, self.language) or ours_for(text):
            return art
        raise PenpaperError(f"we have no picture of {quoted(text)}; build without the lock file")

    def topic_for(self, index: int) -> str:
        if self.pictures and self.takes_turns():
            return library.topics()[index % len(library.topics())]
        return super().topic_for(index)

    def our_words(self, topic: str) -> list[Word]:
        if self.pictures and self.is_for_adults:
            message = (
                f"we have no pictures for {quoted(self.topic)}; take out `pictures`, or choose another topic"
            )
            raise PenpaperError(Problem(message, key="topic"))
        if not self.pictures and topic in _PICTURE_TOPICS:
            message = f"{quoted(topic)} is a topic of our pictures; add `pictures: true`, or choose another"
            raise PenpaperError(Problem(message, key="topic"))
        if self.pictures:
            return [Word(text, self.spelt(text)) for text in picture_words(topic, self.language)]
        return super().our_words(topic)

    def recipe(self) -> dict[str, Any]:
        """With the user's words, pictures change only the drawing."""
        return super().recipe() | {"pictures": self.pictures and not self.own}

    @model_validator(mode="after")
    def _has_pictures(self, info: ValidationInfo) -> Self:
        if not self.pictures or self._pictures:
            return self
        folder, texts = (info.context or {}).get("folder", Folder()), {word.text for word in self.own}
        entries = [entry for entry in self._typed.entries if entry.text in texts]
        shown: dict[Art, str] = {}
        for entry in entries:
            if entry.text in self._pictures:
                continue
            if (
                art := self._read_picture(entry, folder)
                if entry.picture
                else ours_for(entry.text, self.language)
            ):
                if (other := shown.setdefault(art, entry.text)) != entry.text:
                    raise self.refusal(
                        f"{quoted(other)} and {quoted(entry.text)} would have the same picture; "
                        "take one out, or give it a picture of its own",
                        entry.text,
                    )
                self._pictures[entry.text] = art
                check_stock(list(shown))
        if bare := [entry for entry in entries if entry.text not in self._pictures]:
            has_lines = self.file or isinstance(self.words, Themed) or "\n" in str(self.words).strip()
            names = [
                quoted(one.text) + f" (line {one.line})" * bool(one.line and has_lines) for one in bare[:12]
            ]
            raise self.refusal(
                f"we have no picture of {listed(names + ['others'] * (len(bare) > 12), 'or')}; name one beside "
                "each, like `word: file.png` or `word: picture:cat`; `penpaper list pictures` shows ours",
                bare[0].text,
            )
        return self

    def _read_picture(self, entry: Typed, folder: Folder) -> Art:
        """A file is looked for from the spec's folder, and then from the list's."""
        name = entry.picture
        home = self.words.place.file if isinstance(self.words, Themed) else self.file and self.file.name
        try:
            if home and not name.lower().startswith("picture:") and not folder.locate(name).is_file():
                beside = Path(home).parent.absolute() / name.replace("\\", "/")
                name = str(beside) if beside.is_file() else name
            return art_for(name, folder, trim=True)
        except (PenpaperError, OSError) as error:
            raise self.refusal(f"for {quoted(entry.text)}, {error}", entry.text) from None
