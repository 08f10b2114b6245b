"""Themes are data: ours are files in templates/themes, and a user's is a file or a map in the spec."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from penpaper_print.contract.options import Options, Parsed
from penpaper_print.core.errors import PenpaperError
from penpaper_print.core.names import match, quoted, suggest
from penpaper_print.core.shipped import TEMPLATES
from penpaper_print.drawing.gallery import Gallery
from penpaper_print.drawing.marks import BLACK, WHITE, Colour
from penpaper_print.drawing.shapes import Tone
from penpaper_print.drawing.style import Style
from penpaper_print.formats.files import Folder, read_file
from penpaper_print.text import fonts
from penpaper_print.text.fonts import Font
from penpaper_print.text.shaping import Face, shared_face
from penpaper_print.text.wording import Wording

from .settings import Paint, Settings
from .tree import Path, Tree, read_tree
from .validate import Keyed

THEMES = ("modern", "classic", "playful", "infant")
LARGE_PRINT = 18.0


class FontName(Parsed):
    def parse(self, value: Any, folder: Folder) -> str | Font:
        if family := match(value, fonts.FAMILIES):
            return family
        if not str(value).lower().endswith((".ttf", ".ttc", ".otf")):
            raise PenpaperError(
                f"{quoted(value)} is no .ttf file and no font of ours; {suggest(value, fonts.FAMILIES)}"
            )
        return fonts.own_font(folder.read(str(value)))

    def dump(self, value: str | Font) -> str:
        return value if isinstance(value, str) else value.name

    def schema(self) -> dict[str, Any]:
        return {
            "type": "string",
            "examples": list(fonts.FAMILIES),
            "x-range": f"{', '.join(fonts.FAMILIES)} or a .ttf file",
        }


Typeface = Annotated[str | Font, FontName()]


class Theme(Options):
    synonyms: ClassVar = {
        "centered": "centred",
        "color": "accent",
        "colour": "accent",
        "cover color": "cover_colour",
    }

    base: Literal["modern", "classic", "playful", "infant"] = Field(
        "modern", description="Supplies the keys that you leave out."
    )
    font: Typeface = Field("fira-sans", description="For text and grids.")
    bold_font: Typeface | None = Field(None, description="The bold of a font of your own.")
    heading_font: Typeface | None = Field(None, description="For headings; left out, the bold.")
    type_size: float = Field(
        10.5, ge=7, le=24, description="Text size in points; it grows and shrinks a little with the page."
    )
    headings: Literal["rule", "centred", "banner"] = Field(
        "rule", description="How a section's title is set."
    )
    numbers: Literal["plain", "badge"] = Field("plain", description="How a puzzle's number is set.")
    pips: Literal["dot", "diamond", "star"] = Field("dot", description="The marks that show difficulty.")
    lists: Literal["plain", "ticks", "ruled", "panel"] = Field(
        "ticks", description="How a list of words is set."
    )
    page_numbers: Literal["outer", "centred", "badge"] = Field(
        "outer", description="How page numbers are set."
    )
    round_corners: bool = Field(False, description="Round the ends and corners of lines.")
    grid_weight: float = Field(0.5, ge=0.25, le=3, description="Lines between cells, in points.")
    border_weight: float = Field(1.3, ge=0.25, le=4, description="Lines between regions, in points.")
    frame_weight: float = Field(2.0, ge=0.25, le=4, description="The line round a grid, in points.")
    answer_weight: float = Field(2.4, ge=0.25, le=5, description="Paths and loops in solutions, in points.")
    grid_grey: int = Field(50, ge=10, le=100, description="Lines between cells, in per cent of black.")
    light_grey: int = Field(13, ge=5, le=35, description="Tints behind type, in per cent of black.")
    mid_grey: int = Field(35, ge=20, le=60, description="Shading, in per cent of black.")
    dark_grey: int = Field(68, ge=50, le=100, description="Quiet text, in per cent of black.")
    accent: Paint = Field(BLACK, description="Headings, numbers and pips.")
    tint: Paint | None = Field(None, description="A pale colour in place of the light grey.")
    answer: Paint = Field(BLACK, description="Answers in solutions.")
    player_one: Paint = Field(BLACK, description="The first player's marks.")
    player_two: Paint = Field(BLACK, description="The second player's marks.")
    cover_colour: Paint = Field((0.063, 0.196, 0.31), description="The cover's background.")
    cover_accent: Paint = Field((1.0, 0.749, 0.22), description="The cover's second colour.")


def read_theme(tree: Tree, path: Path, value: Any, folder: Folder) -> Theme:
    """A faulty theme is recorded in the tree; the default stands in so that checking can go on."""
    if isinstance(value, dict):
        return _from_map(tree, path, value, folder)
    try:
        if name := match(value or THEMES[0], THEMES):
            return _from_map(tree, path, {"base": name}, folder)
        if not isinstance(value, str) or not value.lower().endswith((".yaml", ".yml")):
            raise PenpaperError(
                f"{quoted(value)} is no .yaml file and no theme of ours; {suggest(value, THEMES)}"
            )
        own = read_tree(folder.read(value))
        if not isinstance(own.value, dict):
            raise PenpaperError(f"{quoted(value)} has no keys; write lines like `accent: navy` in it")
        theme = _from_map(own, (), own.value, folder)
        tree.warnings += own.warnings
        own.raise_problems()
    except PenpaperError as error:
        tree.absorb(path, error)
        return Theme()
    return theme


def _from_map(tree: Tree, path: Path, typed: dict[str, Any], folder: Folder) -> Theme:
    keyed = Keyed(tree, path, typed, [Theme])
    base = match(keyed.values.get("base", THEMES[0]), THEMES) or THEMES[0]
    keyed.values = read_tree(read_file(TEMPLATES / "themes" / f"{base}.yaml")).value | keyed.values
    return keyed.read(Theme, folder) or Theme()


def make_style(theme: Theme, settings: Settings, words: Wording, pictures: Gallery) -> Style:
    printer, large = settings.printer, settings.large_print
    own = (fonts.own_font(settings.font),) if settings.font else ()
    black_ink = printer.is_press and not printer.stocks[settings.stock].in_colour

    def face(weight: str, *choices: str | Font | None) -> Face:
        choice = next(choice for choice in (*choices, theme.font) if choice)
        if isinstance(choice, str):
            choice = fonts.shipped(
                choice if choice in fonts.SANS_SERIF or not large else fonts.FALLBACK, weight
            )
        return shared_face(
            tuple(dict.fromkeys((*own, choice, fonts.shipped(fonts.FALLBACK, weight)))),
            words.language,
            weight,
        )

    def ink(colour: Colour | None, plain: Colour = BLACK) -> Colour:
        return plain if colour is None or (black_ink and len(colour) > 1) else colour

    def grey(percent: int) -> Colour:
        return (round(1 - percent / 100, 3),)

    narrow_side = min(settings.trim)
    shrink = 1.06 if narrow_side > 500 else 0.93 if narrow_side > 350 else 0.82 if narrow_side > 250 else 0.72
    least_type = LARGE_PRINT if large else printer.least_type
    return Style(
        regular=face("regular"),
        medium=face("medium"),
        bold=face("bold", theme.bold_font),
        italic=face("regular" if large else "italic"),
        bold_italic=face("bold" if large else "bold-italic", theme.bold_font),
        heading=face("bold", theme.heading_font, theme.bold_font),
        body_size=max(least_type, round(theme.type_size * shrink, 1)),
        weights={
            name: getattr(theme, f"{name}_weight") * (1.5 if large else 1)
            for name in ("grid", "border", "frame", "answer")
        },
        tones={
            Tone.PAPER: WHITE,
            Tone.LIGHT: ink(theme.tint, grey(theme.light_grey)),
            Tone.MID: grey(theme.mid_grey),
            Tone.DARK: BLACK if large else grey(theme.dark_grey),
            Tone.INK: BLACK,
            Tone.ACCENT: ink(theme.accent),
            Tone.ANSWER: ink(theme.answer),
            Tone.PLAYER_ONE: ink(theme.player_one),
            Tone.PLAYER_TWO: ink(theme.player_two),
        },
        grid_colour=grey(max(theme.grid_grey, 70 if large else 0)),
        headings=theme.headings,
        numbers=theme.numbers,
        pips=theme.pips,
        lists=theme.lists,
        page_numbers=theme.page_numbers,
        round_corners=theme.round_corners,
        least_type=least_type,
        least_line=max(printer.least_line, 1.0 if large else 0),
        least_grey=printer.least_grey,
        is_grey=black_ink,
        words=words,
        pictures=pictures,
    )
