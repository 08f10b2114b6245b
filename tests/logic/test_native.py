"""The compiled kernel and the plain one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from penpaper_print.logic.kernel import native
from tests.conftest import SWEEP

PACKAGE = Path(native.HERE).parents[1]
needs_native = pytest.mark.skipif(not native.in_use(), reason="the kernel is not compiled here")

PUZZLES = """
import sys
from penpaper_print import catalog
from penpaper_print.core.rng import Rng
from penpaper_print.families.logic.kind import LogicKind

for name in catalog.names("puzzle")[:: 1 if sys.argv[1:] == ["all"] else 2]:
    if isinstance(kind := catalog.load("puzzle", name), LogicKind):
        options = kind.options()
        for grade in kind.difficulties_for(options)[: None if sys.argv[1:] == ["all"] else 1]:
            puzzle = kind.generate(options, grade, Rng(name), 1000)
            print(puzzle, kind.solve(puzzle.text, explain=True))
"""


def said(*arguments, folder=PACKAGE.parent, **environment):
    command, settings = [sys.executable, *arguments], os.environ | environment
    return subprocess.check_output(command, cwd=folder, env=settings, text=True).splitlines()


def test_in_ci_the_kernel_must_have_compiled():
    assert native.in_use() or not os.environ.get("CI"), native.status()


@needs_native
def test_the_version_says_which_kernel_runs():
    assert said("-m", "penpaper_print", "--version")[1] == "native kernel"
    assert "plain Python" in said("-m", "penpaper_print", "--version", PENPAPER_PURE="1")[1]


@needs_native
def test_both_kernels_make_the_same_puzzles_and_steps():
    grades = "all" if SWEEP else "first"
    fast, plain = said("-c", PUZZLES, grades), said("-c", PUZZLES, grades, PENPAPER_PURE="1")
    assert fast and fast == plain


@needs_native
def test_an_edited_source_is_never_shadowed(tmp_path):
    copy = shutil.copytree(PACKAGE / "logic", tmp_path / "penpaper_print" / "logic")
    (copy.parent / "__init__.py").touch()
    script = "from penpaper_print.logic.kernel import trail; print(trail.__file__)"
    assert said("-c", script, folder=tmp_path)[0].startswith(str(copy / "kernel" / "_compiled"))
    with open(source := copy / "kernel" / "trail.py", "a", encoding="utf-8") as file:
        file.write("# edited\n")
    assert said("-c", script, folder=tmp_path) == [str(source)]
