"""Every language has all that English has, and a partial one says what it lacks."""

import shutil

import pytest

from penpaper_print import build, catalog, make
from penpaper_print.core.rng import Rng
from penpaper_print.core.shipped import TEMPLATES
from penpaper_print.families.words.topics import TOPICS
from penpaper_print.text.languages import worded
from penpaper_print.text.messages import Numerals, all_of, say, series
from penpaper_print.text.wording import Catalog, Wording
from tests.support import page_texts, refusal, topic_words
from tools.languages import faults

WHOLE = ("ar", "de", "es", "fr", "it", "nl", "pl", "pt", "ru")


@pytest.mark.parametrize("language", sorted({*WHOLE, *worded()} - {"en"}))
def test_a_language_has_the_keys_values_and_content_of_english(language):
    assert list(faults(TEMPLATES / language)) == []


def test_a_lost_message_value_and_picture_are_found(tmp_path):
    shutil.copytree(TEMPLATES / "es", folder := tmp_path / "es")
    for name, old, new in (
        ("messages/book.ftl", "\nhints =", "\nhint ="),
        ("messages/grid.ftl", "$column", "$colum"),
        ("puzzles/sudoku.md", "(solved)", "(resuelto)"),
    ):
        (folder / name).write_text((folder / name).read_text("utf-8").replace(old, new), "utf-8")
    found = " | ".join(faults(folder))
    for fault in (
        "hints is missing",
        "hint has no English",
        "cell has no $colum",
        "cell leaves out $column",
        "resuelto",
    ):
        assert fault in found


@pytest.mark.parametrize("language", WHOLE)
def test_our_words_suit_the_kinds_that_use_them(language):
    for topic in TOPICS:
        clued = {word.text: word.clue for word in topic_words(topic, language)}
        for name in ("word-scramble", "crossword", "alphabetical-order"):
            assert catalog.load("puzzle", name).options(words=clued, pick=10, word_language=language).own
    for name in ("word-search", "crossword", "cryptogram", "drop-quote"):
        kind = catalog.load("puzzle", name)
        assert kind.diagrams_for(kind.options(), Wording(language))["example"].shapes
    for name in ("cloze", "matching", "missing-letters", "word-search", "cryptogram"):
        kind = catalog.load("puzzle", name)
        options, english = kind.options(word_language=language), kind.options()
        assert kind.generate(options, "easy", Rng(), 0).text != kind.generate(english, "easy", Rng(), 0).text


@pytest.mark.parametrize("language", WHOLE)
def test_the_cryptograms_example_is_a_true_code(language):
    plain, coded = (Wording(language)(say(f"cryptogram.example{end}")) for end in ("", ".coded"))
    pairs = {pair for pair in zip(plain, coded, strict=True) if pair[0].isalpha()}
    assert len(pairs) == len({a for a, _ in pairs}) == len({b for _, b in pairs})
    assert all(a != b for a, b in pairs)


def test_a_region_changes_what_it_has_and_takes_the_rest_from_its_language():
    sums = {code: Wording(code)(Numerals("7.5 ÷ 3")) for code in ("en", "es", "es-MX", "de", "de-CH")}
    assert sums == {"en": "7.5 ÷ 3", "es": "7,5 : 3", "es-MX": "7.5 ÷ 3", "de": "7,5 : 3", "de-CH": "7.5 : 3"}
    assert Wording("es-MX")(say("book.solutions")) == Wording("es")(say("book.solutions")) != "Solutions"


@pytest.mark.parametrize("typed", ["de", "DE", "de_at", "German", "Deutsch"])
def test_a_language_is_known_however_it_is_typed(typed, tmp_path):
    result = make("sudoku", tmp_path / "a.pdf", language=typed, size=4)
    assert result.warnings == () and "Lösungen" in page_texts(result.files[0])[-1]


def test_quotes_follow_the_language():
    said = {code: Wording(code).running('"a" : b') for code in ("de", "fr", "ru")}
    assert said == {"de": "„a“ : b", "fr": "«\u00a0a\u00a0»\u00a0: b", "ru": "«a» : b"}


def test_a_line_never_starts_with_a_russian_dash_or_ends_in_a_polish_letter():
    assert Wording("ru").running("З — запад") == "З\u00a0— запад"
    assert Wording("pl").running("ja i ty w domu") == "ja i\u00a0ty w\u00a0domu"


def test_lists_are_joined_as_the_language_does():
    assert {code: Wording(code)(series("abc")) for code in ("es", "de", "ru", "ar")} == {
        **dict.fromkeys(("es", "de", "ru"), "a, b, c"),
        "ar": "a، b، c",
    }
    assert [Wording("es")(all_of(["Ana", last])) for last in ("Irene", "hielo")] == [
        "Ana e Irene",
        "Ana y hielo",
    ]


def test_a_form_is_taken_through_a_list_and_is_optional():
    own = {
        "grid": Catalog(
            "row = строка { $number }\n    .form-in = строке { $number }\ncolumn = столбец { $number }"
        ),
        "houses": Catalog('work-towards = в { FORM($cell, "in") }'),
    }
    places = all_of([say("grid.row", number=3), say("grid.column", number=2)])
    assert Wording("ru", own)(say("houses.work-towards", cell=places)) == "в строке 3 и столбец 2"


def test_a_partial_language_falls_back_to_english_and_says_where(spec, tmp_path):
    spec("solutions = Lösningar\n", "mine/sv/messages/book.ftl")
    result = build(spec("language: sv\ntemplates: mine\nsections:\n- {puzzle: sudoku, size: 4}"), tmp_path)
    text = " ".join(page_texts(result.files[0]))
    assert "Lösningar" in text and "Fill the grid" in text
    (warning,) = result.warnings
    assert "'sv' lacks" in warning.message and "printed in English" in warning.message


@pytest.mark.parametrize(
    "kind, options",
    [
        *((name, {}) for name in ("codeword", "word-ladder", "word-wheel", "fill-in", "drop-quote")),
        ("crossword", {"style": "lattice"}),
        ("word-search", {"topic": "adults"}),
    ],
)
def test_an_english_bank_says_so(kind, options):
    assert "English only, not in 'pl'" in refusal(make, kind, language="pl", **options)


def test_english_words_may_stand_under_another_languages_rules(tmp_path):
    result = make("word-ladder", tmp_path / "a.pdf", language="pl", word_language="en")
    assert (
        result.manifest["items"][0]["solution"].isascii() and "Rozwiązania" in page_texts(result.files[0])[-1]
    )


@pytest.mark.parametrize(
    "language, answer_row, answer_side", [("en", -1, 0), ("fr", 1, 1), ("de", 0, 1), ("pl", -1, 0)]
)
def test_long_division_is_set_out_as_the_country_does(language, answer_row, answer_side):
    kind = catalog.load("puzzle", "arithmetic")
    figure = kind.diagrams_for(kind.options(), Wording(language))["division"]
    labels = [shape for shape in figure.shapes if hasattr(shape, "text")]
    dividend = next(label for label in labels if label.text == "8")
    six, two = (label for label in labels if label.type.name == "ANSWER")
    assert (two.text, six.text) == ("2", "6")
    assert (six.y - dividend.y, six.x > dividend.x) == (answer_row, answer_side)
