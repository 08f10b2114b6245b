"""From a spec's tree to a Book, or to every mistake in it at once."""

from collections.abc import Iterator
from pathlib import Path as FilePath
from typing import Any

from penpaper_print.core import limits
from penpaper_print.core.errors import PenpaperError, Problem
from penpaper_print.core.grades import MEDIUM
from penpaper_print.core.names import fold, quoted
from penpaper_print.drawing.gallery import Gallery, is_picture
from penpaper_print.drawing.style import Style
from penpaper_print.formats.files import Folder, is_file_name, read_file
from penpaper_print.text import markdown
from penpaper_print.text.wording import Wording

from .abilities import mismatches
from .book import Book
from .copies import copies_of
from .cover import Cover
from .designs import Designs
from .groups import PartReader
from .instructions import caption_text, instructions_text
from .parts import KindSection, Part, Showing, TextSection, sections_in
from .section_keys import INSTRUCTION_MODES, SECTION_KEYS
from .sections import SectionReader, Within
from .settings import Settings, reading_in
from .templates import Templates
from .theme import Theme, make_style, read_theme
from .tree import Path, Tree, read_tree
from .validate import Keyed

NESTED_KEYS = ("sections", "front", "back", "theme", "cover")
_MISPLACED = dict.fromkeys(
    SECTION_KEYS, "it belongs in a section, under `sections:` and after a dash"
) | dict.fromkeys(("dedication", "preface", "foreword", "introduction"), "write it under `front`, as a text")
_NEVER_PRINTED = ("from", "file", "font", "templates", "picture", "theme", "id", "seed", "design", "avoid")


def load_file(path: FilePath) -> Book:
    if path.suffix.lower() == ".lock":
        spec = quoted(path.with_suffix(".yaml").name)
        raise PenpaperError(Problem(f"this is a book's lock file; name its spec, such as {spec}", str(path)))
    return load_tree(read_tree(read_file(path, limits.FILE_BYTES)), Folder(path.parent), path)


def load_tree(tree: Tree, folder: Folder, path: FilePath | None = None) -> Book:
    if not isinstance(tree.value, dict):
        message = "this is not a book spec; write `sections:` and under it `- puzzle: sudoku`, or run `penpaper new`"
        raise PenpaperError(tree.place(()).problem(message))
    keyed = Keyed(tree, (), tree.value, [Settings], NESTED_KEYS, _MISPLACED)
    folder = reading_in(folder, keyed.values)
    settings = _settings(keyed, folder)
    theme = read_theme(tree, keyed.at("theme"), keyed.values.get("theme"), folder)
    templates = _templates(keyed, settings, theme, folder)
    style = _style(keyed, theme, settings, templates.words, Gallery(folder))
    cover = _cover(keyed, settings, folder)
    designs = Designs(folder, templates.designs)
    parts = _parts(keyed, settings, SectionReader(tree, folder, templates.words, designs))
    places = {key: tree.place(keyed.at(key)) for key in keyed.typed} | {"": tree.place(())}
    if not tree.problems:
        sections = sections_in(part for key in ("front", "sections", "back") for part in parts[key])
        tree.warnings += mismatches(sections, copies_of(settings), tree.place(keyed.at("roster")))
    book = Book(
        settings,
        parts["front"],
        parts["sections"],
        parts["back"],
        theme,
        style,
        cover,
        templates,
        designs,
        places,
        path,
        tuple(tree.warnings),
    )
    _try_texts_from_files(tree, book)
    _try_own_instructions(tree, book)
    _try_pictures(tree, book)
    tree.raise_problems()
    _try_captions(tree, book)
    tree.raise_problems()
    return book


def _settings(keyed: Keyed, folder: Folder) -> Settings:
    """Where some are faulty, the others still serve to check the rest of the spec."""
    before = len(keyed.tree.problems)
    if (settings := keyed.read(Settings, folder)) is None:
        scratch = Keyed(Tree(None), (), {}, [])
        for key, value in keyed.values.items():
            scratch.values[key] = value
            if scratch.read(Settings, folder) is None:
                del scratch.values[key]
        settings = scratch.read(Settings, folder) or Settings()
    if len(keyed.tree.problems) == before:
        for key, message in settings.conflicts().items():
            keyed.complain(key, message)
    return settings


def _style(keyed: Keyed, theme: Theme, settings: Settings, words: Wording, pictures: Gallery) -> Style:
    try:
        style = make_style(theme, settings, words, pictures)
    except PenpaperError as error:
        keyed.tree.absorb(keyed.at("font"), error)
        return make_style(theme, Settings(), words, pictures)
    if settings.font or "font" not in keyed.values:
        texts = [
            (path, text, "")
            for path, text in _printed_texts((), keyed.tree.value)
            if path[0] != keyed.at("roster")[0]
        ]
        texts += [
            (keyed.at("roster"), name, f"in {quoted(name)}, ")
            for name in (*(settings.roster or ()), *dict.fromkeys(getattr(settings.roster, "groups", ())))
            if not name.isascii()
        ]
        for path, text, where in texts:
            if trouble := _unprintable(text, style):
                keyed.tree.complain(path, where + trouble)
    return style


def _unprintable(text: str, style: Style) -> str:
    try:
        style.regular.check("".join(text.split()))
    except PenpaperError as error:
        return str(error)
    return ""


def _try_texts_from_files(tree: Tree, book: Book) -> None:
    for section in (version for base in book.puzzle_sections for version in base.versions):
        texts = [pair for own in section.lists for pair in own.options.printed_from_files()]
        texts += [
            (own.title, lambda cause, own=own: PenpaperError(own.place.problem(cause)))
            for own in section.lists
        ]
        for text, blame in (*section.options.printed_from_files(), *texts):
            if len(tree.problems) < 20 and not text.isascii() and (trouble := _unprintable(text, book.style)):
                tree.problems += blame(trouble).problems


def _printed_texts(path: Path, value: Any) -> Iterator[tuple[Path, str]]:
    if isinstance(value, str) and not value.isascii() and not is_file_name(value):
        yield path, value
    elif isinstance(value, list):
        for position, item in enumerate(value):
            yield from _printed_texts((*path, position), item)
    elif isinstance(value, dict):
        for key, item in value.items():
            if fold(key) not in _NEVER_PRINTED:
                yield from _printed_texts((*path, key), item)


def _cover(keyed: Keyed, settings: Settings, folder: Folder) -> Cover | None:
    typed = keyed.values.get("cover", False)
    if fold(typed) in ("false", "no", "off", "none"):
        return None
    if not isinstance(typed, dict) and fold(typed) not in ("true", "yes", "on"):
        keyed.complain(
            "cover", "write true, or the cover's keys, such as `picture` and `back_text`, on lines below"
        )
        return None
    if not settings.title:
        keyed.complain("cover", "a cover needs a title; add `title`")
    return Keyed(keyed.tree, keyed.at("cover"), typed if isinstance(typed, dict) else {}, [Cover]).read(
        Cover, folder
    )


def _templates(keyed: Keyed, settings: Settings, theme: Theme, folder: Folder) -> Templates:
    is_for_children = settings.is_class_set or theme.base in ("playful", "infant")
    try:
        templates = Templates(settings.language, folder, settings.templates, short_cells=not is_for_children)
    except PenpaperError as error:
        keyed.tree.absorb(keyed.at("templates"), error)
        return Templates()
    keyed.tree.warnings += map(keyed.tree.place(()).claim, templates.warnings)
    return templates


def _parts(keyed: Keyed, settings: Settings, sections: SectionReader) -> dict[str, tuple[Part, ...]]:
    """The body is read first, so that front matter changes no section's id."""
    reader, found = PartReader(sections, settings), {}
    within = Within(sections.showing(keyed, settings, Showing()))
    for key in ("sections", "front", "back"):
        typed = keyed.values.get(key) or []
        if key != "sections":
            typed = typed if isinstance(typed, list) else [typed]
            typed = [{"text": entry} if isinstance(entry, str) else entry for entry in typed]
        elif not typed or not isinstance(typed, list):
            keyed.complain(key, "a spec needs a list of sections, each after a dash, like `- puzzle: sudoku`")
            typed = []
        found[key] = reader.read(keyed.at(key), typed, within)
    return found


def _try_pictures(tree: Tree, book: Book) -> None:
    """So that a missing one is reported with the other mistakes, before any puzzle is made."""
    texts = [(section.text, section.place) for section in book.sections if isinstance(section, TextSection)]
    texts += [(book.settings.copyright or "", book.place("copyright"))]
    texts += [(book.cover.back_text, book.place("cover"))] if book.cover else []
    for text, place in texts:
        for image in markdown.images_in(markdown.parse(text)) if "![" in text else ():
            try:
                if is_picture(image.source) and len(tree.problems) < 20:
                    book.style.pictures(image.source)
            except PenpaperError as error:
                tree.problems += map(place.claim, error.problems)


def _try_captions(tree: Tree, book: Book) -> None:
    firsts = {slot.section: slot for slot in reversed(book.puzzle_slots)}
    for slot in firsts.values():
        try:
            caption_text(book.templates, slot, slot.difficulty or MEDIUM)
        except PenpaperError as error:
            tree.problems += error.problems


def _try_own_instructions(tree: Tree, book: Book) -> None:
    """A faulty template is reported with the other mistakes, before any puzzle is made."""
    for section in book.sections:
        if not isinstance(section, KindSection):
            continue
        overridden = f"{section.kind.family}s/{section.kind.name}.md" in book.templates.overrides
        if overridden or section.instructions not in INSTRUCTION_MODES:
            try:
                instructions_text(book, section, brief=not book.is_bound)
            except PenpaperError as error:
                tree.problems += error.problems
                if len(tree.problems) > 5:
                    return
