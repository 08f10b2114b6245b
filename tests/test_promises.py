"""What has been released keeps working. The files in fixtures/format-1 may be added to, and never changed."""

import dataclasses
import inspect
import json
import shutil
from pathlib import Path

import pytest

import penpaper_print
from penpaper_print import catalog
from penpaper_print.cli import penpaper
from penpaper_print.spec.catalogs import LABELS
from penpaper_print.spec.cover import Cover
from penpaper_print.spec.schema import describe, describe_kind
from penpaper_print.spec.settings import Settings
from penpaper_print.spec.templates import shipped_names
from penpaper_print.spec.theme import Theme
from tests.support import page_texts

FORMAT_1 = Path(__file__).parent / "fixtures" / "format-1"
RELEASE_2 = FORMAT_1.with_name("release-2")


def surface():
    """One line for each public name, argument, flag, key, default and choice."""
    for name in penpaper_print.__all__:
        thing = getattr(penpaper_print, name)
        yield f"python {name}"
        for at, one in enumerate(
            inspect.signature(thing).parameters.values() if inspect.isfunction(thing) else ()
        ):
            position = at if one.kind is one.POSITIONAL_OR_KEYWORD else "*"
            yield f"python {name}({position} {one.replace(annotation=one.empty)})"
        if name in ("Problem", "Result", "Verdict"):
            yield from (f"python {name}.{field.name}" for field in dataclasses.fields(thing))
    for name, command in penpaper.commands.items():
        yield f"command {name}"
        yield from (
            f"command {name} {flag}"
            for one in command.params
            for flag in (*one.opts, *one.secondary_opts)
            if flag[0] == "-"
        )
    owners = {"book": describe(Settings), "cover": describe(Cover), "theme": describe(Theme)}
    owners |= {f"{kind.family} {kind.name}": describe_kind(kind) for kind in catalog.everything()}
    for owner, options in owners.items():
        for option in options:
            yield f"{owner}: {option.key}={option.default}" + "".join(
                f" {choice}" for choice in option.choices
            )
    yield from (f"template {name}" for name in (*shipped_names(), "labels.yaml"))
    yield from (f"label {name}" for name in LABELS)


@pytest.mark.parametrize("release", [FORMAT_1, RELEASE_2], ids=lambda path: path.name)
def test_the_public_surface_only_grows(release):
    released = (release / "surface.txt").read_text(encoding="utf-8").splitlines()
    today = list(surface())
    by_start = {}
    for line in today:
        by_start.setdefault(line.split("=")[0], []).append(line)
    lost = [
        line
        for line in released
        if not any(set(line.split()) <= set(now.split()) for now in by_start.get(line.split("=")[0], ()))
    ]
    assert lost == []


@pytest.mark.parametrize("book", ["every-kind", "class"])
def test_a_book_that_release_2_locked_keeps_its_puzzles_and_codes(book, tmp_path):
    shutil.copytree(RELEASE_2, tmp_path, dirs_exist_ok=True)
    items = penpaper_print.build(tmp_path / f"{book}.yaml", tmp_path / "output", locked=True).manifest[
        "items"
    ]
    stored = json.loads((RELEASE_2 / "facts.json").read_text(encoding="utf-8"))[book]
    assert [{key: item[key] for key in before} for before, item in zip(stored, items, strict=True)] == stored


def test_a_spec_a_lock_file_and_templates_of_format_1_open_whole(tmp_path):
    shutil.copytree(FORMAT_1, tmp_path, dirs_exist_ok=True)
    result = penpaper_print.build(tmp_path / "book.yaml", tmp_path / "output", locked=True)
    stored = json.loads((FORMAT_1 / "manifest.json").read_text(encoding="utf-8"))
    for before, now in zip(stored["items"], result.manifest["items"], strict=True):
        assert before.keys() <= now.keys()
        assert all(
            now[key] == before[key] for key in ("id", "kind", "number", "difficulty", "text", "solution")
        )
    text = " ".join(page_texts(result.files[0]))
    assert "Our own rules for 9 digits in Format One." in text and "Answers" in text
    assert isinstance(penpaper_print.load(tmp_path / "book.yaml").path, Path) and result.warnings == ()
