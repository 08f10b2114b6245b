"""What goes wrong on Windows, brought about on any system."""

import ast
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import click
import pytest

from penpaper_print import build, cli
from penpaper_print.cli.paths import new_path
from penpaper_print.core import file_names
from penpaper_print.core.errors import PenpaperError
from penpaper_print.studio import transfers
from tests.support import page_texts

ROOT = Path(__file__).parent.parent


@pytest.fixture
def on_windows(monkeypatch):
    monkeypatch.setattr(file_names, "sys", SimpleNamespace(platform="win32"))


def test_stars_and_question_marks_in_arguments_stay_as_typed(tmp_path):
    (tmp_path / "Why1").touch()
    as_on_windows = (
        "import click, os, types; from penpaper_print.cli import main;"
        "click.core.os = types.SimpleNamespace(**vars(os) | {'name': 'nt'}); main()"
    )
    words = ["make", "hex", "--title", "Why?", "-o", "a.pdf"]
    subprocess.run([sys.executable, "-c", as_on_windows, *words], cwd=tmp_path, check=True)
    assert "Why?" in page_texts(tmp_path / "a.pdf")[0]


def test_a_tilde_that_no_shell_expanded_is_the_home_folder(penpaper, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    assert penpaper("new", "-o", "~/mine.yaml").returncode == 0
    assert (tmp_path / "home" / "mine.yaml").is_file()


@pytest.mark.parametrize("code_page", ["cp1252", "cp437", "cp932"])
def test_a_stream_in_a_legacy_code_page_stops_nothing(code_page, tmp_path):
    def run(*words):
        command = [sys.executable, "-m", "penpaper_print", *words]
        environment = os.environ | {"PYTHONIOENCODING": code_page}
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, check=True)

    assert b"\\u0151.pdf" in run("make", "hex", "-o", "ő.pdf").stderr
    assert (tmp_path / "ő.pdf").is_file()
    assert "sudoku" in [kind["name"] for kind in json.loads(run("list", "sudoku", "--json").stdout)]


def test_paths_with_backslashes_spaces_and_other_alphabets(spec, tmp_path):
    spec("выдра\r\nцапля\r\nрека\r\n", "Мои книги/λίστες 1/река.txt")
    book = spec("sections:\n- puzzle: word-search\n  from: .\\λίστες 1\\река.txt", "Мои книги/a b.yaml")
    (item,) = build(book, tmp_path / "Ausgabe für 4b").manifest["items"]
    assert {placed["word"].lower() for placed in item["placements"]} == {"выдра", "цапля", "река"}
    assert "\\" not in json.dumps(
        [value for value in item.values() if ".svg" in str(value)], ensure_ascii=False
    )


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("CON.pdf", "device"),
        ("out\\nul .tar.pdf", "device"),
        ("com1/a.pdf", "device"),
        ("10:30.pdf", "no ':'"),
        ("Why?.pdf", "no '?'"),
        ("etc.\\a.pdf", "dot or a space"),
    ],
)
def test_a_name_that_windows_would_misread_is_refused(name, cause, on_windows, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for words in (["make", "hex", "-o"], ["build", "a.yaml", "-o"], ["new", "-o"], ["new", "--templates"]):
        with pytest.raises(click.BadParameter) as refusal:
            cli.penpaper.main([*words, name], standalone_mode=False)
        assert cause in str(refusal.value)
    with pytest.raises(PenpaperError, match="on Windows"):
        transfers.unpacked(json.dumps([[name, 1]]).encode() + b"\nx")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["C:\\a b\\console.pdf", "..\\.a\\com10.pdf", "\\\\?\\C:\\a.pdf", "."])
def test_other_names_are_taken(name, on_windows):
    assert new_path(name) == Path(name)


def test_an_upload_never_has_a_devices_name():
    assert [transfers.safe_name(name) for name in ("C:\\a\\AUX.txt", "con.", "cone.csv")] == [
        "AUX-file.txt",
        "con-file",
        "cone.csv",
    ]


def test_ids_and_pupils_give_file_names_that_windows_tells_apart(spec, tmp_path, on_windows):
    sections = "".join(f"- {{puzzle: maze, id: '{name}'}}\n" for name in ("CON", "etc.", "a:b?", "Twin"))
    build(spec(f"roster: [Ann, ANN, Nul]\nsections:\n{sections}- {{game: hex, id: aux}}"), tmp_path / "out")
    names = [path.name for path in (tmp_path / "out").rglob("*.svg")]
    assert len({name.casefold() for name in names}) == len(names) == 4 * 3 * 2 + 1
    for name in names:
        file_names.check_new_name(name)
    with pytest.raises(PenpaperError, match="an earlier section has the id"):
        build(spec(f"sections:\n{sections}- {{puzzle: maze, id: twin}}"), tmp_path / "out")


def test_no_text_file_is_opened_in_the_systems_code_page():
    """Ruff's rule sees only the paths whose type it can tell."""
    faults = []
    for folder in ("penpaper_print", "tools", "tests", "benchmarks"):
        for path in (ROOT / folder).rglob("*.py"):
            for call in ast.walk(ast.parse(path.read_bytes())):
                match call:
                    case ast.Call(ast.Attribute(_, "read_text" | "write_text" as method), given, named) if (
                        len(given) == (method == "write_text")
                        and "encoding" not in [one.arg for one in named]
                    ):
                        faults.append(f"{path.relative_to(ROOT)}:{call.lineno}")
    assert not faults, 'add encoding="utf-8"'


@pytest.mark.skipif(not (shutil.which("git") and (ROOT / ".git").exists()), reason="needs a clone")
def test_a_checkout_that_asks_for_crlf_gets_the_stored_bytes():
    def git(*words):
        return subprocess.run(["git", *words], cwd=ROOT, capture_output=True, check=True).stdout

    lock = git("ls-files", "tests/fixtures/*.lock").decode().splitlines()[0]
    for name in (lock, "books/sampler.yaml", "penpaper_print/logic/kernel/memory.pyx", "Makefile"):
        assert git("-c", "core.autocrlf=true", "cat-file", "--filters", f":{name}") == git("show", f":{name}")
