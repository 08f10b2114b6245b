import pytest

from penpaper_print import build, load
from tests.support import page_texts, refusal

STARS = "{puzzle: star-battle, size: 6}"


@pytest.fixture
def book(spec):
    def write(name, wording, section=STARS, language="ru"):
        spec(wording, f"mine/{name}")
        return spec(f"language: {language}\ntemplates: mine\nhints: true\nsections:\n  - {section}\n")

    return write


def text_of(path):
    return " ".join(page_texts(build(path, path.parent).files[0]))


def test_a_partial_catalog_leaves_the_rest_in_english(book):
    text = text_of(
        book("messages/grid.ftl", "cell = Zeile { $row }, Spalte { $column }", "{puzzle: sudoku}", "lb")
    )
    assert "the only place for" in text and "Zeile" in text and "is row" not in text


def test_plurals_follow_the_language(book):
    wording = "task = { $actions } { $actions ->\n  [one] ход\n  [few] хода\n *[many] ходов\n}\n"
    section = "{puzzle: virus-war, budget: 3}"
    assert "3 хода" in text_of(book("messages/virus-war-problems.ftl", wording, section))


def test_the_filters_of_an_own_template_follow_the_language(book):
    wording = (
        '{% for n in (21, 3, 5) %}{{ n | counted("точка", "точки", many="точек") }}; {% endfor %}'
        '{{ [1, 2, 3] | listed }}; {{ [1, 2] | listed("or") }}; {{ [1, 2] | listed("либо") }}'
    )
    said = "21 точка; 3 точки; 5 точек; 1, 2 и 3; 1 или 2; 1 либо 2"
    assert said in text_of(book("puzzles/star-battle.md", wording))


def test_hangman_offers_the_alphabet_of_its_catalog(book):
    letters = "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"
    text = text_of(book("messages/hangman.ftl", f"alphabet = {' '.join(letters)}", "{game: hangman}"))
    assert letters in text.replace(" ", "") and "Q" not in text


def test_our_own_templates_keep_english_lists(book):
    section = "{game: copycat, mode: shared}"
    assert "circles and squares" in text_of(book("messages/book.ftl", "name = Имя", section, "uk"))


@pytest.mark.parametrize(
    "wording, cause",
    [("caption = { $count", "Fluent can't read this"), ("captoin = x", "did you mean 'caption'?")],
)
def test_a_faulty_catalog_is_refused_on_loading(book, wording, cause):
    message = refusal(load, book("messages/star-battle.ftl", f"apart = x\n\n{wording}\n"))
    assert "star-battle.ftl:3" in message and cause in message


def test_an_unknown_value_names_its_line_and_the_values_that_there_are(book):
    message = refusal(text_of, book("messages/star-battle.ftl", "apart = x\n\ncaption = { $stars }\n"))
    assert "star-battle.ftl:3" in message and "stars" in message and "it knows $count" in message


@pytest.mark.parametrize(
    "kind, wording",
    [
        ("cryptogram", "example = A LONGER SENTENCE"),
        ("word-search", "example-1 = a"),
        ("crossword", "example-1 = aa\nexample-2 = bb\nexample-3 = cc\nexample-4 = dd"),
    ],
)
def test_an_example_that_makes_no_puzzle_blames_its_catalog(book, kind, wording):
    path = book(f"messages/{kind}.ftl", wording, f"{{puzzle: {kind}, instructions: full}}")
    assert f"messages/{kind}.ftl" in refusal(text_of, path)
