"""Every example book builds without a warning, and so does one from an installed wheel."""

import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from penpaper_print import build, catalog
from penpaper_print.core.shipped import BOOKS, example_files
from tests.conftest import ROOT, SWEEP
from tests.support import reader


@pytest.mark.parametrize("path", sorted(BOOKS.glob("*.yaml")), ids=lambda path: path.stem)
def test_an_example_builds(path, tmp_path):
    for file in example_files(path.stem):
        shutil.copy(file, tmp_path)
    # The long books are built whole in the benchmark.
    text = re.sub(r"repeat: \d{3}", "repeat: 24", path.read_text(encoding="utf-8"))
    text = text if SWEEP else re.sub(r"count: (1[3-9]|2\d)\b", "count: 4", text)
    (tmp_path / path.name).write_text(re.sub(r"count: [4-9]\d\b", "count: 14", text), encoding="utf-8")
    result = build(tmp_path / path.name, tmp_path)
    assert result.warnings == ()
    assert reader(result.files[0]).pages
    items = [item for item in result.manifest["items"] if not catalog.load("puzzle", item["kind"]).may_repeat]
    assert len({(item["kind"], item["text"], item["solution"]) for item in items}) == len(items)


def test_a_wheel_carries_its_templates_examples_and_studio(tmp_path):
    plain = os.environ | {"PENPAPER_PURE": "1"}
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path],
        cwd=ROOT,
        check=True,
        env=plain,
    )
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(site := tmp_path / "site")
    assert (site / "penpaper_print/studio/static/index.html").exists()
    script = (
        "import penpaper_print as p, penpaper_print.cli as c\n"
        f"assert p.__file__.startswith({str(site)!r})\n"
        "c.penpaper.main(['new', 'class-set'], standalone_mode=False)\n"
        "p.build('class-set.yaml'); p.make('nonogram', 'a.pdf'); p.make('cryptogram', 'b.pdf')"
    )
    subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, check=True, env=plain | {"PYTHONPATH": str(site)}
    )
    assert (tmp_path / "output" / "class-set-solutions.pdf").exists()
