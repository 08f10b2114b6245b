"""The wording of a book: our templates, and a user's folder whose files override them by name."""

import re
import traceback
from collections.abc import Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from penpaper_print.core.errors import PenpaperError, Place, Problem
from penpaper_print.core.names import listed, quoted, suggest
from penpaper_print.core.shipped import TEMPLATES
from penpaper_print.formats.files import Folder, UserFile, read_file
from penpaper_print.text.languages import ENGLISH, base_of, code_of, is_english, translation, worded
from penpaper_print.text.wording import Catalog, Wording

from .catalogs import checked_catalog, with_labels

if TYPE_CHECKING:
    import jinja2

    from .sandbox import Sandbox

_LABELS = "labels.yaml"


@cache
def shipped_names() -> tuple[str, ...]:
    ours = TEMPLATES / "en"
    paths = (path for path in ours.rglob("*.*") if path.suffix in (".md", ".ftl"))
    return tuple(sorted(path.relative_to(ours).as_posix() for path in paths))


def shipped_file(language: str, name: str) -> Path:
    return translation(language, name) or TEMPLATES / ENGLISH / name


class Templates:
    def __init__(
        self,
        language: str = "en",
        folder: Folder | None = None,
        own: str | None = None,
        short_cells: bool = True,
    ) -> None:
        self.overrides: dict[str, UserFile] = {}
        self.designs: dict[str, UserFile] = {}
        self.warnings: list[Problem] = []
        self._prepared: dict[tuple[str, bool], jinja2.Template] = {}
        if own is not None and folder is not None:
            self._gather(language, folder, own)
        self.words = Wording(language, self._catalogs(), short_cells)
        if not is_english(language) and not self.overrides and not self.words.is_worded:
            message = (
                f"we have no wording in {quoted(language)}, so it is English; put yours in a `templates` folder, "
                f"or choose {listed([code for code in worded() if '-' not in code], 'or')}"
            )
            self.warnings.append(Problem(message, key="language"))

    def _gather(self, language: str, folder: Folder, own: str) -> None:
        root = folder.locate(own)
        if not root.is_dir():
            raise PenpaperError(f"there is no folder {quoted(own)}; check its name and place")
        if (words := root / "words").is_dir():
            self.warnings.append(
                Problem("this overrides nothing; give your own words with `from`", str(words))
            )
        for path in sorted(root.glob("designs/*.yaml"))[:100]:
            self.designs[path.stem] = folder.read(f"{own}/designs/{path.name}")
        # The nearest language comes last and wins. A folder may be named in any way that `language` may be typed.
        named = sorted((path.name, code_of(path.name)) for path in root.iterdir() if path.is_dir())
        codes = dict.fromkeys((ENGLISH, base_of(language), language))
        for prefix in ("", *(f"{name}/" for code in codes for name, its in named if its == code)):
            for pattern in ("*.*", "puzzles/*.*", "games/*.*", "papers/*.*", "messages/*.ftl"):
                for path in sorted(root.glob(prefix + pattern))[:500]:
                    relative = path.relative_to(root).as_posix()
                    if name := self._overridden(relative.removeprefix(prefix), path):
                        self.overrides[name] = folder.read(f"{own}/{relative}")

    def _overridden(self, typed: str, path: Path) -> str | None:
        """Our template that a user's file stands for. `sudoku.md.j2` and `sudoku.txt` will do as well."""
        stem = typed.lower().replace("_", "-").split(".")[0]
        is_catalog = ".ftl" in path.suffixes
        names = [
            name
            for name in (*shipped_names(), _LABELS)
            if f"/{name.split('.')[0]}".endswith(f"/{stem}") and name.endswith(".ftl") == is_catalog
        ]
        if len(names) == 1:
            return names[0]
        if path.suffix in (".md", ".j2", ".jinja", ".ftl"):
            remedy = suggest(typed, names or shipped_names())
            remedy = remedy if names or remedy.endswith("?") else "`penpaper new --templates DIR` writes ours"
            self.warnings.append(Problem(f"this overrides no template; {remedy}", str(path)))
        return None

    def _catalogs(self) -> dict[str, Catalog]:
        own = {
            Path(name).stem: checked_catalog(Path(name).stem, file)
            for name, file in self.overrides.items()
            if name.endswith(".ftl")
        }
        if _LABELS in self.overrides:
            own["book"] = with_labels(self.overrides[_LABELS], own.get("book"))
        return own

    def has(self, name: str) -> bool:
        return name in shipped_names()

    def place(self, name: str) -> Place:
        """The user's file for this template, or no place if it is ours."""
        return self.overrides[name].place() if name in self.overrides else Place()

    def render(self, name: str, values: Mapping[str, Any]) -> str:
        """Markdown, in which every value stands as plain text."""
        language = self.words.language
        is_worded = name in self.overrides or translation(language, name) is not None
        if not is_worded and not is_english(language) and name.count("/"):
            self.words.left_in_english[name] = None
        file = self.overrides.get(name) or _shipped(language, name)
        with file.place().blamed():
            return self.render_text(file.text(), values, is_own=is_worded)

    def gaps(self) -> list[Problem]:
        """What has been printed in English so far, in a book that has wording in another language."""
        files: dict[str, list[str]] = {}
        for name in self.words.left_in_english:
            catalog, entry = ("", "") if "/" in name else name.split(".")[:2]
            files.setdefault(f"messages/{catalog}.ftl" if catalog else name, []).append(entry)
        left = [
            f"{', '.join(dict.fromkeys(entries))} in {file}" if entries[0] else file
            for file, entries in files.items()
        ]
        if not left or not (self.overrides or self.words.is_worded):
            return []
        names = "; ".join([*left[:12], *[f"and {len(left) - 12} more files"] * (len(left) > 12)])
        cause = f"the wording in {quoted(self.words.language)} lacks these, which are printed in English"
        return [Problem(f"{cause}; add them to your `templates` folder: {names}", key="language")]

    @cached_property
    def _sandbox(self) -> "Sandbox":
        from .sandbox import Sandbox

        return Sandbox(_as_plain_text)

    @cached_property
    def _plain_sandbox(self) -> "Sandbox":
        from .sandbox import Sandbox

        return Sandbox(lambda value: Markup(str(value)))

    def render_text(
        self, source: str, values: Mapping[str, Any], plain: bool = False, is_own: bool = True
    ) -> str:
        """Markdown, unless `plain`. A user's own template is in the book's language."""
        try:
            sandbox = self._plain_sandbox if plain else self._sandbox
            if (source, plain) not in self._prepared:
                self._prepared[source, plain] = sandbox.prepare(source)
            return sandbox.run(
                self._prepared[source, plain], values, self.words.language if is_own else ENGLISH
            )

        except Exception as error:  # a template is the user's program, and can fail in any way
            frames = traceback.extract_tb(error.__traceback__)
            lines = [frame.lineno for frame in frames if frame.filename == "<template>"]
            line = getattr(error, "lineno", None) or (lines[-1] if lines else None)
            raise PenpaperError(Problem(_explained(error, values), line=line)) from None


@cache
def _shipped(language: str, name: str) -> UserFile:
    return read_file(shipped_file(language, name))


def _explained(error: Exception, values: Mapping[str, Any]) -> str:
    if isinstance(error, PenpaperError):
        return str(error)
    if isinstance(error, RecursionError):
        return "this template nests or calls itself too deeply; simplify it"
    cause = str(getattr(error, "message", None) or error)[:200].rstrip(".")
    if type(error).__name__ == "UndefinedError":
        return f"{cause}; this template knows {', '.join(sorted(values))}"
    return f"the template fails: {cause}; mend the Jinja here"


def _as_plain_text(value: Any) -> Markup:
    if isinstance(value, Markup):
        return value
    return Markup(re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", re.sub(r"[\t\n\r]", " ", str(value))))
