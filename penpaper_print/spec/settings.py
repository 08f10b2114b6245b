"""The keys at the top of a spec."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, Field

from penpaper_print.contract.options import File, Language, Options, Parsed
from penpaper_print.core import limits, paper, printers
from penpaper_print.core.errors import PenpaperError
from penpaper_print.core.names import fold, quoted
from penpaper_print.core.paper import PageSize
from penpaper_print.drawing.marks import Colour
from penpaper_print.formats.files import Folder
from penpaper_print.formats.tables import tidy
from penpaper_print.text.languages import code_of

from .avoid import Books, OtherBooks
from .roster import Roster

SPEC_VERSION = 1
Line = Annotated[str, Field(max_length=limits.TITLE_LETTERS), AfterValidator(tidy)]
Prose = Annotated[str, Field(json_schema_extra={"x-control": "text"})]


class PageName(Parsed):
    def parse(self, value: Any, folder: Folder) -> PageSize:
        return paper.page_size(str(value))

    def schema(self) -> dict[str, Any]:
        examples = ["letter", "a4", "a5", "half-letter", "6x9", "letter sideways", "a4 sideways"]
        return {
            "type": "string",
            "examples": examples,
            "x-range": "a name, inches like 6x9, or 148mm x 210mm",
        }


class EncodingName(Parsed):
    def parse(self, value: Any, folder: Folder) -> str:
        from penpaper_print.formats.legacy_text import known_encoding

        return known_encoding(str(value))

    def schema(self) -> dict[str, Any]:
        return {"type": ["string", "integer"], "x-range": "a name like cp1257 or shift_jis"}


Encoding = Annotated[str, EncodingName()]


def reading_in(folder: Folder, keys: Mapping[str, Any]) -> Folder:
    """The folder with the `encoding` and `language` of these keys, which are checked later with the others."""
    with suppress(PenpaperError):
        if "encoding" in keys:
            folder = replace(folder, encoding=EncodingName().parse(keys["encoding"], folder))
    return replace(
        folder, language=code_of(str(keys.get("word_language", keys.get("language", folder.language))))
    )


class ColourName(Parsed):
    def parse(self, value: Any, folder: Folder) -> Colour:
        from PIL import ImageColor

        text = str(value).strip().replace(" ", "")
        try:
            rgb = ImageColor.getrgb("#" + text if re.fullmatch("[0-9a-fA-F]{6}", text) else text)[:3]
        except ValueError:
            raise PenpaperError(
                f'{quoted(value)} is not a colour; write a name like navy, or "#1f4e79" in quotes'
            ) from None
        return tuple(round(min(part, 255) / 255, 3) for part in (rgb[:1] if len(set(rgb)) == 1 else rgb))

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "x-range": 'a name like navy, or "#1f4e79"'}


Paint = Annotated[Colour, ColourName()]


class Shown(Options):
    """Keys of the book, of a group and of a section alike. The nearest one counts."""

    caption: str | None = Field(
        None,
        max_length=1000,
        description="Jinja text for each puzzle's heading, with number, title, kind, difficulty and date.",
    )
    show_difficulty: bool | None = Field(
        None,
        description="False hides each puzzle's difficulty and its pips. A class set has them in its key.",
    )
    play_online: bool | None = Field(
        None, description="True prints a QR code that opens the puzzle on puzz.link, for kinds that it has."
    )
    design: str | None = Field(
        None, description="A page design of ours by name, or your own file; left out, the one that fits best."
    )
    solutions_per_page: int | None = Field(
        None, ge=1, le=100, description="How many solutions to a page; left out, as many as are easy to read."
    )


class OpenRight(Parsed):
    def parse(self, value: Any, folder: Folder) -> bool | str:
        known = dict.fromkeys(("true", "yes", "on", "1", "t", "y"), True)
        known |= dict.fromkeys(("false", "no", "off", "0", "f", "n"), False)
        if fold(value) != "auto" and fold(value) not in known:
            raise PenpaperError(f"{quoted(value)} does not fit here; write true, false or auto")
        return known.get(fold(value), "auto")

    def schema(self) -> dict[str, Any]:
        return {"anyOf": [{"enum": ["true", "false", "auto"]}, {"type": "boolean"}]}


class Settings(Shown):
    synonyms: ClassVar = {
        "page size": "page",
        "trim": "page",
        "answers": "solutions",
        "lang": "language",
        **printers.STOCK_SYNONYMS,
        "amazon": "kdp",
        **dict.fromkeys(("no", "false", "off"), "none"),
        **dict.fromkeys(("yes", "true", "on"), "back"),
        "handout": "sheets",
    }

    version: int = Field(SPEC_VERSION, ge=1, description="The format of the spec.")
    title: Line = Field("", description="The title of the book or the sheet.")
    subtitle: Line = Field("", description="A line under the title.")
    author: Line = Field("", description="Who made the book.")
    seed: Line | None = Field(
        None, description="Another seed gives other puzzles; left out, the title serves."
    )
    page: Annotated[PageSize, PageName()] | None = Field(
        None, description="The page size; left out, letter (half-letter for a booklet)."
    )
    print: Literal["home", "booklet", "zine", "kdp", "lulu"] = Field(
        "home", description="How it will be printed."
    )
    solutions: Literal["back", "separate", "none"] = Field("back", description="Where the solutions go.")
    hints: bool = Field(False, description="Print a first nudge for each puzzle, before the solutions.")
    large_print: bool = Field(
        False, description="Set everything in 18 pt or more, sans serif, without italics."
    )
    layout: Literal["auto", "book", "sheets"] = Field(
        "auto", description="A book has a title page, contents and page numbers; sheets have none of them."
    )
    contents: bool | None = Field(
        None, description="A table of contents; left out, a book of several parts has one."
    )
    open_right: Annotated[bool | str, OpenRight()] = Field(
        True, description="In a book, start each new kind on a right-hand page; auto leaves out short runs."
    )
    first_number: int = Field(1, ge=1, le=999_999, description="The number of the first puzzle.")
    avoid: Annotated[OtherBooks, Books()] | None = Field(
        None, description="Other books, whose puzzles this one must not repeat."
    )
    copyright: Prose | None = Field(
        None,
        description="The copyright notice, in Markdown. A press book has a copyright page even without it.",
    )
    isbn: Line = Field("", description="Printed on the copyright page, and as a barcode on a cover for Lulu.")
    language: Language = Field("en", description="The language of all that is printed, and of the words.")
    encoding: Encoding | None = Field(None, description="That of your text files, where we can't tell.")
    font: File | None = Field(None, description="A TrueType file to set the book in.")
    templates: str | None = Field(None, description="A folder whose files override ours, by name.")
    roster: Annotated[tuple[str, ...], Roster()] | None = Field(
        None, description="A class list, or a file with one: each pupil gets a named copy."
    )
    copies: int | None = Field(
        None, ge=1, le=limits.ROSTER, description="This many copies, each with its own puzzles."
    )
    same_puzzles: bool = Field(False, description="Give every copy of a class set the same puzzles.")
    name_line: bool | None = Field(
        None, description="Lines for name and date; left out, class sets have them."
    )
    duplex: bool = Field(
        True, description="The printer prints both sides. Matters to booklets and class sets."
    )
    flip: Literal["short", "long"] = Field(
        "short", description="The edge on which a booklet's sheets are turned."
    )
    signature: int | None = Field(
        None,
        ge=4,
        le=128,
        description="Pages to a folded bundle; left out, booklets over 48 pages are split.",
    )
    stock: Literal["white", "cream", "colour", "standard-colour"] = Field(
        "white", description="The press's paper and ink; `colour` is premium."
    )
    bleed: bool = Field(False, description="Add the press's bleed round each page.")

    @property
    def printer(self) -> printers.Printer:
        return printers.PRINTERS.get(self.print, printers.HOME)

    @property
    def is_class_set(self) -> bool:
        return bool(self.roster or self.copies)

    @property
    def trim(self) -> PageSize:
        """The page that the reader holds. For a zine, a large `page` names the sheet that is folded."""
        page = self.page or paper.page_size("half-letter" if self.print == "booklet" else "letter")
        if self.print == "zine" and min(page) > 380:
            return PageSize(max(page) / 4, min(page) / 2)
        return page

    def warnings(self) -> list[str]:
        return list(getattr(self.roster, "notes", ()))

    def readings(self) -> list[str]:
        return [reading] if (reading := getattr(self.roster, "reading", "")) else []

    def conflicts(self) -> dict[str, str]:
        """Keys that are valid alone but not together with the rest, and why."""
        printer, found = self.printer, {}
        if self.version > SPEC_VERSION:
            found["version"] = (
                f"this spec is in format {self.version}, newer than this program; upgrade penpaper-print"
            )
        if not printer.takes(self.trim):
            found["page"] = f"{printer.name} does not print {self.trim}; use {printer.trim_choices()}"
        if self.roster and self.copies:
            found["copies"] = "a roster already sets the number of copies; keep one of the two"
        if self.is_class_set and printer.is_press:
            found["print"] = "a class set is for a home printer; take out `print`, or the roster and copies"
        if self.bleed and not printer.is_press:
            found["bleed"] = "only a press trims pages; set `print: kdp` or `print: lulu`, or take this out"
        if self.signature and self.signature % 4:
            found["signature"] = "a folded sheet has four pages; use a multiple of 4"
        return found
