import pytest

from penpaper_print import build, load
from penpaper_print.spec.templates import Templates
from tests.support import page_texts, refusal

BOOK = (
    "title: Rätsel\nlayout: book\nlanguage: de\ntemplates: mine\nsections:\n  - {puzzle: sudoku, count: 2}\n"
)


def test_one_template_is_overridden_by_name_and_the_rest_stay(spec, tmp_path):
    spec("Ziffern 1 bis {{ size }} in *{{ book.title }}*.", "mine/de/puzzles/sudoku.md")
    spec("solutions: Lösungen", "mine/labels.yaml")
    spec("Kopf {{ section }}", "mine/head-left.md.j2")
    spec("Kopf {{ section }}", "mine/head-right.md")
    result = build(spec(BOOK.replace("count: 2", "count: 4, per_page: 1")), tmp_path)
    text = " ".join(page_texts(result.files[0]))
    assert all(words in text for words in ("Ziffern 1 bis 9 in Rätsel", "Lösungen", "Kopf Sudoku", "Inhalt"))
    assert not result.warnings


@pytest.mark.parametrize("typed", ["german", "Deutsch", "DE", "pt_br", "english", "klingon"])
def test_a_folder_of_templates_may_be_named_as_the_language_was_typed(spec, typed):
    spec("Ours", f"mine/{typed}/puzzles/sudoku.md")
    spec("Theirs", "mine/fr/puzzles/sudoku.md")
    book = load(spec(BOOK.replace("language: de", f"language: {typed}")))
    assert book.templates.render("puzzles/sudoku.md", {}) == "Ours"


def test_a_file_that_overrides_nothing_warns(spec):
    spec("x", "mine/puzzles/sudoko.md")
    assert "did you mean 'puzzles/sudoku.md'" in " ".join(map(str, load(spec(BOOK)).warnings))


def test_a_fault_in_a_template_names_its_file_and_line(spec):
    spec("Fine.\n\n{{ sise }}\n", "mine/sudoku.md")
    message = refusal(load, spec(BOOK))
    assert "sudoku.md:3: 'sise' is undefined" in message and "size" in message


def test_instructions_in_a_spec_are_a_template(spec, tmp_path):
    path = spec(
        "sections:\n  - puzzle: sudoku\n    instructions: 'Use 1 to {{ size }}, {{ 6 * 7 }} times.'\n"
    )
    assert "Use 1 to 9, 42 times." in page_texts(build(path, tmp_path).files[0])[0]


def test_macros_and_loops_work_and_values_are_escaped_once():
    source = (
        "{% macro m(x) %}**{{ x }}**{% endmacro %}{% for w in words %}{{ m(w) }}{{ loop.index }}{% endfor %}"
    )
    assert Templates().render_text(source, {"words": ["a*", "<b>"]}) == r"**a\***1**\<b\>**2"


@pytest.mark.parametrize(
    "source",
    [
        "{{ ''.__class__.__mro__ }}",
        "{{ words.append(1) }}",
        "{{ '{0.__class__}'.format(1) }}",
        "{{ range.__globals__ }}",
        "{{ lipsum() }}",
        "{% include 'labels.yaml' %}",
        "{{ words | attr('clear') }}",
    ],
)
def test_a_template_reaches_nothing_but_its_data(source):
    assert "template" in refusal(Templates().render_text, source, {"words": []})
