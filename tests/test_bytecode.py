"""The site has our package as bytecode, without its sources."""

import compileall
import shutil
import subprocess
import sys
from pathlib import Path

from penpaper_print import catalog

FOUND = """
from penpaper_print import catalog
from penpaper_print.logic.kernel import trail
assert trail.__file__.endswith(".pyc")
print(*(name for family in catalog.FAMILIES for name in catalog.names(family)))
"""


def test_the_kinds_and_the_kernel_are_found_without_sources(tmp_path):
    home, others = Path(catalog.__file__).parent, shutil.ignore_patterns("_[_c][po]*", "*.p[xy][dx]", "*.txt")
    copy = shutil.copytree(home, tmp_path / "penpaper_print", ignore=others)
    for source in (copy / "kinds").rglob("*.py"):  # these are listed, and never run
        source.rename(source.with_suffix(".pyc"))
    assert compileall.compile_dir(copy / "logic" / "kernel", quiet=1, legacy=True)
    for source in (copy / "logic" / "kernel").glob("*.py"):
        source.unlink()
    found = subprocess.check_output([sys.executable, "-c", FOUND], cwd=tmp_path, encoding="utf-8")
    assert found.split() == [name for family in catalog.FAMILIES for name in catalog.names(family)]
