import pytest

from penpaper_print import PenpaperError, build, load
from tests.support import page_texts, refusal

CLEAN = "title: Café Puzzles\npage: a5\nsections:\n  - puzzle: sudoku\n    count: 2\n    per_page: 1\n"


def test_every_mistake_is_told_at_once_with_its_line(spec):
    path = spec("""
        title: Many slips
        pgae: a5
        print: stapler
        sections:
          - puzzle: sudoku
            dificulty: easy
            count: many
          - puzzle: sudoko
          - game: sudoku
          - paper: graph
            spacing: 5
          - puzzle: sudoku
            from: missing.sdm
          - count: 3
    """)
    with pytest.raises(PenpaperError) as caught:
        load(path)
    problems = caught.value.problems
    assert [problem.line for problem in problems] == [2, 3, 6, 7, 8, 9, 11, 13, 14]
    assert str(problems[2]) == f"{path}:6: sections[0].dificulty: unknown key; did you mean 'difficulty'?"
    assert "did you mean 'sudoku'" in problems[4].message
    assert "write `puzzle: sudoku`" in problems[5].message
    assert all("; " in problem.message for problem in problems), "each has a cause and a remedy"


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("é", "e\u0301").encode(),
        CLEAN.replace("  ", "\u00a0\u00a0").encode(),
        CLEAN.replace("sudoku", "“Sudoku”").replace("a5", "‘A5’").encode(),
        CLEAN.replace("per_page", "Per Page").replace("title", "TITLE").encode(),
        CLEAN.replace("sudoku", "number-place").replace("per_page", "per-page").encode(),
        f"---\n{CLEAN}subtitle:\n...\n".encode(),
    ],
)
def test_a_spec_as_people_save_it_gives_the_same_book(saved, spec, tmp_path):
    clean = build(spec(CLEAN, "clean/book.yaml"), tmp_path / "clean").files[0].read_bytes()
    (tmp_path / "book.yaml").write_bytes(saved)
    assert build(tmp_path / "book.yaml", tmp_path).files[0].read_bytes() == clean


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("sections:\n\t- puzzle: sudoku\n", 2, "tab"),
        ("sections:\n  - puzzle: sudoku\n\tcount: 2\n", 3, "tab"),
        ("title: A\ntitle: B\nsections: [puzzle: sudoku]", 2, "also on line 1"),
        ("title: A\nTitle: B\nsections: [puzzle: sudoku]", 2, "same key"),
        ("sections:\n  - puzzle: sudoku\n  \u2013 puzzle: maze\n", 3, "type a plain -"),
        ("sections:\n  - maze\n", 2, "`- puzzle: maze`"),
        ("sections:\n  - kind: hangman\n", 2, "`- game: hangman`"),
        ("title: Book: The Sequel\n", 1, "quotes"),
        ('title: "Open\nsections:\n', 1, "not closed"),
        ("page: a5\ntitle: {{ 7*7 }}\n", 2, "quotes"),
        ("title: !!python/object/apply:os.getcwd []\n", 1, "tag"),
        ("sections:\n  - puzzle: sudoku\n   count: 2\n", 3, "line it up"),
        ("sections:\n  - puzzle: sudoku\n    game: hex\n", 2, "both"),
        ("title: A\nversion: 2\nsections: [puzzle: sudoku]", 2, "upgrade"),
        ("title: Done ✔\nsections: [puzzle: sudoku]", 1, "'✔' (U+2714); take that out, or set `font`"),
        ("sections:\n  - text: 数独\n", 2, "'数' (U+6570)"),
        ("title: ሰላም\nsections: [puzzle: sudoku]", 1, "no font here has"),
        ("", 1, "penpaper new"),
        ("sections:\n  - puzzle: sudoku\n    page: a4\n", 3, "put it at the top"),
        ("puzzle: sudoku\ncount: 2\n", 2, "belongs in a section"),
        ("sections:\n  - puzzle: sudoku\n  - count: 3\n", 3, "a dash starts a new section"),
        ("sections:\n  - puzzle:sudoku\n", 2, "a space after the colon"),
    ],
)
def test_a_slip_is_named_with_its_line(text, line, cause, spec):
    message = refusal(load, spec(text))
    assert f"book.yaml:{line}:" in message and cause in message


@pytest.mark.parametrize("title", ["2027", "no", "null", "007", "1:30", "1.50"])
def test_values_stay_as_typed(title, spec):
    assert load(spec(f"title: {title}\nsections: [puzzle: sudoku]")).title == title


def test_a_title_cut_by_a_comment_warns_and_shows_the_quoted_form(spec):
    book = load(spec("title: Puzzle #1\npage: a5  # a true comment\nsections: [puzzle: sudoku]"))
    assert book.title == "Puzzle"
    assert [(warning.line, '"Puzzle #1"' in warning.message) for warning in book.warnings] == [(1, True)]


@pytest.mark.parametrize(
    "title", ["Q&A <b>x<y</b> {{ 7*7 }}", "Żółć Ελλάδα Кошка", "*a* [b](c) `d` \\ &amp; # 1."]
)
@pytest.mark.parametrize("layout", ["book", "sheets"])
def test_a_title_is_printed_as_typed(title, layout, spec, tmp_path):
    path = spec(f"title: '{title}'\nlayout: {layout}\ntheme: classic\nsections: [puzzle: sudoku]")
    assert "".join(title.split()) in "".join(page_texts(build(path, tmp_path).files[0])[0].split())


def test_aliases_and_merges_work(spec):
    book = load(
        spec("sections:\n  - &first {puzzle: sudoku, count: 3}\n  - {<<: *first, difficulty: hard}\n")
    )
    assert [section.difficulties for section in book.sections] == [("medium",) * 3, ("hard",) * 3]


def test_a_ramp_has_equal_shares_in_order(spec):
    book = load(spec("sections:\n  - {puzzle: sudoku, count: 7, difficulty: [easy, Medium, hard]}\n"))
    assert book.sections[0].difficulties == ("easy",) * 3 + ("medium",) * 2 + ("hard",) * 2
