"""Typed options. One model per kind drives validation, help, the JSON Schema, the docs and the studio's form."""

import types
import typing
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, ValidationInfo, field_validator
from pydantic_core import CoreSchema, core_schema

from penpaper_print.core import limits
from penpaper_print.core.errors import PenpaperError, Place
from penpaper_print.core.names import fold, listed, quoted, suggest
from penpaper_print.core.units import MM, Size, length
from penpaper_print.formats.files import Folder, UserFile
from penpaper_print.text import languages


class Options(BaseModel):
    """Values arrive as text, as typed. Every field has a description and, like the model, a default."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)

    cosmetic: ClassVar[tuple[str, ...]] = ()
    """Fields that change only how a puzzle is drawn, so that changing one keeps the locked puzzles."""
    synonyms: ClassVar[dict[str, str]] = {}
    """Other names for keys and for choices."""

    @field_validator("*", mode="before")
    @classmethod
    def _forgive_spelling(cls, value: Any, info: ValidationInfo) -> Any:
        annotation = cls.model_fields[info.field_name or ""].annotation
        choices = _choices(annotation)
        if not choices or not isinstance(value, str | int) or isinstance(value, bool):
            return value
        known = {fold(choice): choice for choice in choices}
        known |= {fold(other): name for other, name in cls.synonyms.items() if name in choices}
        if fold(value) not in known:
            raise PenpaperError(f"{quoted(value)} is not a choice here; {suggest(value, map(str, choices))}")
        return known[fold(value)]

    @classmethod
    def spec_keys(cls) -> list[str]:
        """The keys as a spec writes them."""
        return [field.alias or name for name, field in cls.model_fields.items()]

    def sizing_keys(self) -> list[str]:
        """The keys that an error may offer, to make a puzzle smaller."""
        return self.spec_keys()

    def warnings(self) -> list[str]:
        """What the user should hear about options that are valid all the same."""
        return []

    def readings(self) -> list[str]:
        """How each of the user's tables was read, a line for each."""
        return []

    def takes_turns(self) -> bool:
        """Whether the puzzles work through lists of ours, which then go round through the whole book."""
        return False

    @property
    def theme(self) -> str:
        """The theme of ours that every puzzle has. A puzzle keeps its theme in its data, and is titled with it."""
        return ""

    def rotation(self) -> tuple[str, ...]:
        """The themes that are dealt through the book, one to a puzzle. `index` is then a place in these."""
        return ()

    def printed_from_files(self) -> Iterator[tuple[str, Callable[[str], PenpaperError]]]:
        """Texts that the fonts must cover, each with the way to blame its line."""
        return iter(())

    @property
    def is_ready_made(self) -> bool:
        """Whether the user's file gives the whole puzzle, so that there is no other to make."""
        return False

    @property
    def own_title(self) -> str:
        """Of a ready-made puzzle."""
        return ""

    def each_alone(self) -> "Sequence[Part]":
        """Where the options name several ready-made puzzles, those of each alone."""
        return ()

    def forget(self) -> None:
        """Drops what a copy remembers of its original's values."""
        for cached in self.__dict__.keys() - type(self).model_fields.keys():
            del self.__dict__[cached]

    def recipe(self) -> dict[str, Any]:
        """What the lock file records of a section: every option but the cosmetic ones, defaults too."""
        return self.model_dump(mode="json", by_alias=True, exclude=set(self.cosmetic))

    @classmethod
    def shaping(cls, recipe: dict[str, Any]) -> dict[str, Any]:
        """What of a recipe decides the puzzles. Recipes that are alike in this keep each other's."""
        return recipe

    def for_pupil(self, seed: str) -> Self | None:
        """A copy that picks what all others with this seed pick. None where there is nothing to pick."""
        return None

    def material(self, index: int) -> str:
        """What one puzzle is made from, where each of a section has its own; it is locked under this."""
        return ""


class Part(NamedTuple):
    options: Options
    place: Place


def _choices(annotation: Any) -> tuple[Any, ...]:
    if typing.get_origin(annotation) is Literal:
        return typing.get_args(annotation)
    if typing.get_origin(annotation) in (typing.Union, types.UnionType):
        members = [member for member in typing.get_args(annotation) if member is not type(None)]
        return _choices(members[0]) if len(members) == 1 else ()
    return ()


class Parsed:
    """Marks a field whose value `parse` makes from what was typed: `Annotated[Size, Sides(4, 9)]`."""

    def parse(self, value: Any, folder: Folder) -> Any:
        raise NotImplementedError

    def dump(self, value: Any) -> Any:
        """The value as JSON can hold it."""
        return value

    def schema(self) -> dict[str, Any]:
        """JSON Schema. `x-control` names the studio's control, and `x-range` tells the bounds in words."""
        raise NotImplementedError

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> CoreSchema:
        return core_schema.with_info_plain_validator_function(
            lambda value, info: self.parse(value, (info.context or {}).get("folder", Folder())),
            serialization=core_schema.plain_serializer_function_ser_schema(self.dump),
        )

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: Any) -> dict[str, Any]:
        return self.schema()


@dataclass(frozen=True)
class Sides(Parsed):
    """A `Size`, written N or WxH, with bounds on each side."""

    least: int
    most: int

    def parse(self, value: Any, folder: Folder) -> Size:
        size = Size.parse(value)
        if min(size) < self.least or max(size) > self.most:
            raise PenpaperError(f"{size} is out of range; keep each side from {self.least} to {self.most}")
        return size

    def dump(self, value: Size) -> str:
        return str(Size(*value))

    def schema(self) -> dict[str, Any]:
        return {"type": ["string", "integer"], "x-range": f"N or WxH, each {self.least} to {self.most}"}


@dataclass(frozen=True)
class Square(Parsed):
    """The side of a square, written N or NxN, from a range or a tuple of sides."""

    sides: range | tuple[int, ...]

    def parse(self, value: Any, folder: Folder) -> int:
        size = Size.parse(value)
        if size.width != size.height:
            raise PenpaperError(f"this kind is square, so {size} can't be; use {listed(self.sides, 'or')}")
        if size.width not in self.sides:
            raise PenpaperError(f"there is no size {size.width}; use {listed(self.sides, 'or')}")
        return size.width

    def schema(self) -> dict[str, Any]:
        return {
            "anyOf": [
                {"enum": list(self.sides)},
                {"type": "string", "pattern": r"^ *\d+ *([xX×*хХ]|[bB][yY]) *\d+ *$"},
            ]
        }


@dataclass(frozen=True)
class Length(Parsed):
    """A length with its unit, kept in millimetres. A bare number is in `unit`, if there is one."""

    least: float
    most: float
    unit: str = ""

    def parse(self, value: Any, folder: Folder) -> float:
        millimetres = round(length(str(value), self.unit) / MM, 9)
        if not self.least <= millimetres <= self.most:
            raise PenpaperError(f"{quoted(value)} is out of range; use {self.least:g}mm to {self.most:g}mm")
        return millimetres

    def dump(self, value: float) -> str:
        return f"{round(value * MM, 4):g}pt" if self.unit == "pt" else f"{value:g}mm"

    def schema(self) -> dict[str, Any]:
        return {"type": ["string", "number"], "x-range": f"a length, {self.least:g}mm to {self.most:g}mm"}


class LanguageCode(Parsed):
    def parse(self, value: Any, folder: Folder) -> str:
        code = languages.code_of(value) if isinstance(value, str) and len(value) <= 20 else ""
        if not languages.CODE.fullmatch(code):
            raise PenpaperError(f"{quoted(value)} is not a language code; write one like en or pt-BR")
        return code

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "examples": [*languages.worded()], "x-range": "a code like de or pt-BR"}


Language = Annotated[str, LanguageCode()]


class _FileName(Parsed):
    def parse(self, value: Any, folder: Folder) -> UserFile:
        if not isinstance(value, str | UserFile):
            raise PenpaperError("this takes the name of one file; write it after the colon")
        return value if isinstance(value, UserFile) else folder.read(value)

    def dump(self, value: UserFile) -> str:
        return value.fingerprint()

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "x-control": "file", "x-range": "a file"}


@dataclass(frozen=True)
class Files(_FileName):
    """A file, or a tuple of those in a folder that have one of the endings, in natural order."""

    suffixes: tuple[str, ...]
    noun: str

    def parse(self, value: Any, folder: Folder) -> Any:
        if not isinstance(value, str) or not folder.locate(value).is_dir():
            return value if isinstance(value, tuple) else super().parse(value, folder)
        names = [path.name for path in folder.listing(value) if path.suffix.lower() in self.suffixes]
        if not 1 <= len(names) <= limits.LISTS:
            raise PenpaperError(
                f"the folder {quoted(value)} has {len(names):,} {self.noun}; give 1 to {limits.LISTS:,}"
            )
        return tuple(folder.read(f"{value.strip()}/{name}") for name in names)

    def dump(self, value: Any) -> str:
        return " ".join(file.fingerprint() for file in (value if isinstance(value, tuple) else (value,)))

    def schema(self) -> dict[str, Any]:
        return super().schema() | {"x-range": "a file or a folder"}


File = Annotated[UserFile, _FileName()]
"""A file that the user names, read when the spec is."""
