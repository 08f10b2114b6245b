import json
import subprocess
import sys

import jsonschema
import pytest
import yaml
from PIL import Image

from penpaper_print.core.shipped import BOOKS
from tests.conftest import SWEEP
from tests.support import page_texts


def test_new_then_build_and_nothing_is_overwritten(penpaper, tmp_path):
    assert penpaper("new").returncode == 0
    done = penpaper("build", "book.yaml")
    assert (done.returncode, done.stdout) == (0, "")
    assert "My Puzzle Book" in page_texts(tmp_path / "output" / "book.pdf")[0]
    again = penpaper("new")
    assert again.returncode == 2 and "exists already" in again.stderr


def test_new_writes_templates_that_build_unchanged(penpaper, spec, tmp_path):
    assert penpaper("new", "--templates", "mine").returncode == 0
    spec("templates: mine\nsections: [puzzle: sudoku]")
    done = penpaper("build", "book.yaml")
    assert done.returncode == 0 and "warning" not in done.stderr


def test_make_prints_the_seed_that_repeats_it(penpaper, tmp_path):
    seed = penpaper("make", "sudoku", "-o", "a.pdf").stderr.split("--seed ")[1].split()[0]
    penpaper("make", "sudoku", f"--seed={seed}", "-o", "b.pdf")
    assert (tmp_path / "a.pdf").read_bytes() == (tmp_path / "b.pdf").read_bytes()


def test_make_writes_each_format(penpaper, tmp_path):
    for name in ("a.svg", "a.png", "a.json"):
        assert (
            penpaper("make", "Sudoku", "--difficulty", "easy,hard", "--page", "a4", "-o", name).returncode
            == 0
        )
    assert [
        item["difficulty"] for item in json.loads((tmp_path / "a.json").read_text(encoding="utf-8"))["items"]
    ] == [
        "easy",
        "hard",
    ]
    assert Image.open(tmp_path / "a.png").size == pytest.approx((2480, 3508), abs=1)
    assert sorted(path.name for path in tmp_path.glob("*.svg")) == [
        "a-2-solution.svg",
        "a-2.svg",
        "a-solution.svg",
        "a.svg",
    ]


def test_a_name_of_both_families_gives_sheets_unless_puzzles_are_asked_for(penpaper, tmp_path):
    penpaper("make", "copycat", "--pages", "2", "-o", "sheets.json")
    penpaper("make", "copycat", "--difficulty", "easy", "-o", "puzzles.json")
    sheets, puzzles = (
        json.loads((tmp_path / name).read_text(encoding="utf-8")) for name in ("sheets.json", "puzzles.json")
    )
    assert (sheets["pages"], sheets["items"], len(puzzles["items"])) == (2, [], 1)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["build", "nothing.yaml"], "there is no file"),
        (["make", "sudoko"], "did you mean 'sudoku'"),
        (["make", "sudoku", "--cuont", "2"], "--cuont: unknown option; did you mean 'count'"),
        (["make", "sudoku", "--count", "-3"], "--count: '-3' is too small"),
        (["make", "sudoku", "-o", "a.docx"], ".pdf, .svg, .png or .json"),
        (["make", "sudoku", "--count", "20", "--per-page", "20", "--page", "a5"], "at most 2 fit"),
        (["solve", "sudoku", "-"], "<stdin>:1: "),
        (["frobnicate"], "No such command"),
    ],
)
def test_bad_input_exits_2_and_writes_nothing(words, cause, penpaper, tmp_path):
    done = penpaper(*words, stdin="123")
    assert (done.returncode, done.stdout) == (2, "") and cause in done.stderr
    assert not list(tmp_path.iterdir())


def test_solve_counts_and_explains(penpaper):
    puzzles = ".21..42..34..13.\n................\n11..............\n"
    verdicts = json.loads(penpaper("solve", "sudoku", "-", "--json", stdin=puzzles).stdout)
    assert [verdict["solutions"] for verdict in verdicts] == [1, 2, 0]
    assert verdicts[0] == {
        "solutions": 1,
        "solution": "3214142323414132",
        "difficulty": "easy",
        "rating": 1.2,
    }
    assert "the only place for" in penpaper("solve", "sudoku", "-", stdin=puzzles).stdout


def test_list_and_help_show_the_catalog_and_a_kinds_options(penpaper):
    kinds = {(kind["family"], kind["name"]): kind for kind in json.loads(penpaper("list", "--json").stdout)}
    assert kinds["puzzle", "sudoku"]["difficulties"] == ["easy", "medium", "hard", "expert"]
    assert kinds["paper", "graph"]["difficulties"] == []
    assert "symmetry" in penpaper("list", "sudoku").stdout
    assert "--spacing" in penpaper("make", "graph", "--help").stdout


def test_the_schema_accepts_our_books_and_refuses_a_slip(penpaper):
    schema = json.loads(penpaper("schema").stdout)
    # The kinds' parts are all made alike, and checking every one takes half a minute.
    some = schema["$defs"] | {"part": {"anyOf": schema["$defs"]["part"]["anyOf"][:: 1 if SWEEP else 20]}}
    jsonschema.Draft202012Validator.check_schema(schema | {"$defs": some})
    validator = jsonschema.Draft202012Validator(schema)
    for path in sorted(BOOKS.glob("*.yaml"))[:: -1 if SWEEP else -3]:
        assert validator.is_valid(yaml.safe_load(path.read_text(encoding="utf-8"))), path
    assert not validator.is_valid({"sections": [{"puzzle": "sudoku", "dificulty": "easy"}]})


def test_help_loads_no_heavy_library():
    script = "import sys, penpaper_print.cli; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "click" in loaded and not {
        "pydantic",
        "uharfbuzz",
        "fluent",
        "babel",
        "jinja2",
        "yaml",
        "PIL",
    } & set(loaded)
