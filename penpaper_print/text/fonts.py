"""Font files: ours by family and weight, and the user's own."""

import hashlib
from dataclasses import dataclass, field
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from penpaper_print.core.errors import PenpaperError
from penpaper_print.formats.files import UserFile

_SHIPPED = {
    "fira-sans": ("FiraSans", "Regular", "Medium", "SemiBold", "Italic", "SemiBoldItalic"),
    "ibm-plex-serif": ("IBMPlexSerif", "Regular", "Medium", "SemiBold", "Italic", "SemiBoldItalic"),
    "poppins": ("Poppins", "Regular", "Medium", "SemiBold", "Italic", "SemiBoldItalic"),
    "lilita-one": ("LilitaOne", *["Regular"] * 5),
    "abeezee": ("ABeeZee", *["Regular"] * 3, *["Italic"] * 2),
}
FAMILIES = tuple(_SHIPPED)
WEIGHTS = ("regular", "medium", "bold", "italic", "bold-italic")
FALLBACK = "fira-sans"
SANS_SERIF = ("fira-sans", "poppins", "lilita-one", "abeezee")
_SCRIPTS = (
    ("noto-sans-arabic", "NotoSansArabic[wdth,wght]"),
    ("heebo", "Heebo[wght]"),
    ("noto-sans-devanagari", "NotoSansDevanagari[wdth,wght]"),
    ("noto-sans-thai", "NotoSansThai[wdth,wght]"),
)
"""For Arabic, Hebrew, Devanagari and Thai, in every theme. They have no italics."""
_HEAVINESS = {"medium": 500, "bold": 600, "bold-italic": 600}
_RESTRICTED = 2


@dataclass(frozen=True)
class Font:
    """One TrueType file: one of ours by its path, or a user's by its bytes."""

    name: str
    source: str | bytes = field(compare=False, repr=False)
    weight: int = 0  # of a variable font, where it is not the file's own

    @property
    def shaper(self) -> Any:
        """The HarfBuzz font, which has the metrics and the outlines."""
        return _opened(self)

    @property
    def em(self) -> int:
        return int(self.shaper.face.upem)

    def has(self, letter: str) -> bool:
        return bool(self.shaper.get_nominal_glyph(ord(letter)))

    def cap_height(self) -> float:
        """In ems."""
        extents = self.has("H") and self.shaper.get_glyph_extents(self.shaper.get_nominal_glyph(ord("H")))
        height = extents.y_bearing / self.em if extents else 0
        return float(height) if 0.5 < height < 0.8 else 0.7


@cache
def _opened(font: Font) -> Any:
    import uharfbuzz

    data = font.source if isinstance(font.source, bytes) else Path(font.source).read_bytes()
    opened = uharfbuzz.Font(uharfbuzz.Face(data))
    if font.weight:
        opened.set_variations({"wght": font.weight})
    return opened


def subset(font: Font, glyphs: list[int]) -> tuple[bytes, list[int]]:
    """A font file with only these glyphs, and the number that each has in it."""
    import uharfbuzz

    wanted = uharfbuzz.SubsetInput()
    wanted.glyph_set.update(glyphs)
    wanted.flags = uharfbuzz.SubsetFlags.NO_LAYOUT_CLOSURE
    wanted.drop_table_tag_set.update([int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF")])
    if font.shaper.face.has_var_data:
        wanted.pin_all_axes_to_default(font.shaper.face)
        if font.weight:
            wanted.pin_axis_location(font.shaper.face, "wght", font.weight)
    plan = uharfbuzz.SubsetPlan(font.shaper.face, wanted)
    numbers = plan.old_to_new_glyph_mapping
    return bytes(plan.execute().blob.data), [numbers[glyph] for glyph in glyphs]


def shipped(family: str, weight: str) -> Font:
    stem, *files = _SHIPPED[family]
    name = f"{stem}-{files[WEIGHTS.index(weight)]}"
    return Font(name, _file(family, name))


@cache
def for_scripts(weight: str) -> tuple[Font, ...]:
    heaviness = _HEAVINESS.get(weight, 400)
    return tuple(
        Font(f"{name.partition('[')[0]}-{heaviness}", _file(family, name), heaviness)
        for family, name in _SCRIPTS
    )


def everything() -> list[Font]:
    return [
        font
        for weight in WEIGHTS
        for font in (*(shipped(one, weight) for one in FAMILIES), *for_scripts(weight))
    ]


def _file(family: str, name: str) -> str:
    package = find_spec("fontpkg_" + family.replace("-", "_"))
    if not package or not package.origin:
        raise PenpaperError(f"the font {family} is not installed; run `pip install fontpkg-{family}`")
    return str(Path(package.origin).parent / "files" / f"{name}.ttf")


def own_font(file: UserFile) -> Font:
    font = Font("Own-" + hashlib.sha256(file.data).hexdigest()[:12], file.data)
    face = font.shaper.face
    if not all(map(len, map(face.reference_table, ("glyf", "loca", "cmap", "head", "hmtx")))):
        cause = "has PostScript outlines" if "CFF " in face.table_tags else "is damaged, or is no font"
    elif int.from_bytes(face.reference_table("OS/2").data[8:10]) & 0xF == _RESTRICTED:
        cause = "has a licence that forbids embedding it"
    else:
        try:
            subset(font, list(range(min(face.glyph_count, 50))))
            return font
        except (RuntimeError, KeyError):
            cause = "is damaged"
    raise PenpaperError(f"the font '{file.name}' {cause}; use a TrueType file (.ttf or .ttc)")
