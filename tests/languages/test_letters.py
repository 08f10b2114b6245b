"""Letters, cells, order and filler follow the language, also where we have no wording in it."""

import json
from collections import Counter

import pytest

from penpaper_print import build, make
from penpaper_print.families.words.collation import in_order
from penpaper_print.families.words.rude import rude_words
from tests.support import page_texts, refusal


def item(kind, **options):
    return make(kind, **options).manifest["items"][0]


def found(search):
    """Each word's cells, read from the printed grid in all eight directions."""
    rows, words = search["cells"], {}
    for y, x, down, across in (
        (y, x, down, across)
        for y in range(len(rows))
        for x in range(len(rows[0]))
        for down in (-1, 0, 1)
        for across in (-1, 0, 1)
        if down or across
    ):
        read = []
        while 0 <= y < len(rows) and 0 <= x < len(rows[0]):
            read.append(rows[y][x])
            words.setdefault("".join(read), []).append((len(read), across))
            y, x = y + down, x + across
    return words


@pytest.mark.parametrize(
    "language, options, cells",
    [
        ("es", {"words": ["año", "ano", "árbol"], "accents": "drop"}, {"AÑO": 3, "ANO": 3, "ARBOL": 5}),
        ("tr", {"words": ["istanbul", "ırmak"]}, {"İSTANBUL": 8, "IRMAK": 5}),
        ("nl", {"words": ["ijsbeer", "rijst"]}, {"IJSBEER": 6, "RIJST": 4}),
        ("de", {"words": ["Bär", "Straße"]}, {"BÄR": 3, "STRASSE": 7}),
        ("pl", {"words": ["żółw", "łoś"], "accents": "drop"}, {"ŻÓŁW": 4, "ŁOŚ": 3}),
        ("en", {"words": ["किताब", "विद्यालय", "विद्वान्"]}, {"किताब": 3, "विद्यालय": 4, "विद्वान्": 3}),
        ("en", {"words": ["น้ำตก", "ผีเสื้อ"]}, {"น้ำตก": 3, "ผีเสื้อ": 4}),
        ("en", {"words": ["שָׁלוֹם", "מלך"]}, {"שלומ": 4, "מלכ": 3}),
        ("ar", {"words": ["مَدْرَسَة", "أسد"]}, {"مدرسة": 5, "أسد": 3}),
    ],
)
def test_each_word_lies_once_in_so_many_cells(language, options, cells):
    read = found(item("word-search", language=language, difficulty="hard", **options))
    assert {word: [length for length, _ in read.get(word, ())] for word in cells} == {
        word: [length] for word, length in cells.items()
    }


def test_an_easy_search_of_arabic_words_runs_from_the_right():
    words = ["كتاب", "مدرسة", "قلم", "زرافة", "حصان"]
    read = found(item("word-search", words=words, difficulty="easy"))
    assert {across for word in words for _, across in read[word]} == {-1, 0}


def answers(crossword):
    rows = crossword["cells"]
    lines = [*rows, *zip(*rows)]
    return sorted(
        run
        for line in lines
        for run in "|".join(one or "#" for one in line)
        .replace("|#|", "#")
        .replace("|#", "#")
        .replace("#|", "#")
        .split("#")
        if "|" in run
    )


def test_a_german_crossword_writes_out_its_umlauts_unless_told_to_keep_them(tmp_path):
    words = {"Bär": "brummt", "Straße": "Weg", "Maße": "Längen", "Masse": "Menge"}
    result = make("crossword", tmp_path / "a.pdf", language="de", words=words)
    assert [one.replace("|", "") for one in answers(result.manifest["items"][0])] == [
        "BAER",
        "MASSE",
        "MASSE",
        "STRASSE",
    ]
    assert "brummt (4)" in page_texts(result.files[0])[0]
    assert "B|Ä|R" in answers(item("crossword", language="de", words=words, accents="keep"))


def test_crosswords_hold_a_cluster_in_a_cell_and_hebrew_runs_from_the_right():
    assert answers(item("crossword", words={"किताब": "a", "तालाब": "b"})) == ["कि|ता|ब", "ता|ला|ब"]
    assert "IJ|S|B|E|E|R" in answers(item("crossword", language="nl", words={"ijsbeer": "a", "rijst": "b"}))
    crossword = item("crossword", words={"שלום": "a", "לחם": "b"})
    across = next(clue["answer"] for clue in crossword["clues"] if clue["direction"] == "across")
    assert across.replace("ם", "מ")[::-1] in ["".join(row) for row in crossword["cells"]]


def test_a_scramble_moves_whole_clusters_and_a_drop_quote_says_that_it_cannot():
    scramble = item("word-scramble", words=["किताब"])["text"]
    assert scramble != "किताब" and all(cell in scramble for cell in ("कि", "ता", "ब")) and len(scramble) == 5
    assert "use `cryptogram`" in refusal(make, "drop-quote", sentences=["किताब पढ़ना सबसे अच्छी आदत होती है"])


SORTED = {
    "es": "ano año árbol azul chico cine nube ñu oso",
    "de": "Apfel Ärger Arm Müller Mutter Straße Strauch Zoo",
    "sv": "apa zebra ål älg örn",
    "da": "abe zebra æble øl ål",
    "pl": "lody luty łania sowa szafa ślimak zamek źrebak żaba",
    "tr": "cam çam ılık ırmak iğne inek ocak ördek su şeker",
    "cs": "cesta čaj hora chata ideál ryba řeka",
    "hu": "cica cukor csiga óra öröm süt szó",
    "nl": "iep ijs ijzer inkt yoghurt",
    "ru": "еда ёж ель жук йод кот",
    "uk": "гора ґанок дім ера єнот іній їжак",
    "ar": "أسد باب تاج قلم",
    "he": "אבא בית מלך מלכה",
    "th": "กา เก้า ไก่ ขา แขน คน",
}


@pytest.mark.parametrize("language", SORTED)
def test_lists_sort_as_the_dictionary_does(language):
    words = SORTED[language].split()
    assert in_order(words[::-1], language) == words


def test_those_orders_are_the_ones_that_a_browser_gives(browser):
    page = browser.new_page()
    sort = "([code, words]) => words.split(' ').reverse().sort(new Intl.Collator(code).compare).join(' ')"
    assert {code: page.evaluate(sort, [code, words]) for code, words in SORTED.items()} == SORTED


def test_the_key_of_an_alphabetical_sheet_follows_the_language():
    solution = item("alphabetical-order", language="sv", words=["örn", "ål", "apa", "zebra"])["solution"]
    assert solution.split() == ["apa", "zebra", "ål", "örn"]


@pytest.mark.parametrize(
    "language, words, common, rare",
    [
        ("de", ["Zoo", "Boxkampf"], "ENISR", "QXY"),
        ("pl", ["huf", "gbur"], "AEIOZ", "QVX"),
        ("tr", ["jöf", "hop"], "AEİRN", "QWX"),
    ],
)
def test_filler_has_the_languages_frequencies_and_nothing_rude(language, words, common, rare):
    searches = make("word-search", language=language, words=words, size=20, count=6).manifest["items"]
    counts = Counter(cell for search in searches for row in search["cells"] for cell in row)
    assert sum(counts[letter] for letter in common) > 0.35 * counts.total()
    assert sum(counts[letter] for letter in rare) < 0.01 * counts.total()
    assert not any(word in read for read in map(found, searches) for word in rude_words(language))


@pytest.mark.parametrize(
    "typed",
    [
        "كتاب، قلم، باب",
        "كتاب؛ قلم؛ باب",
        "\u200fكتاب\n\u202bقلم\u202c\nباب",
        "الكلمة,المعنى\nكتاب,أ\nقلم,ب\nباب,ج",
    ],
)
def test_an_arabic_list_is_read_as_it_is_typed_or_copied(typed):
    assert [one["word"] for one in item("word-search", words=typed)["placements"]] == ["باب", "قلم", "كتاب"]


@pytest.mark.parametrize(
    "head", ["Voornaam;Achternaam", "Nome;Cognome", "Nome;Sobrenome", "Prénom;Nom", "الاسم الأول;اسم العائلة"]
)
def test_a_class_lists_heading_is_no_pupil(head):
    items = make("maze", size=5, roster=f"{head}\nAda;Rossi\nUgo;Neri").manifest["items"]
    assert [one["name"] for one in items] == ["Ada Rossi", "Ugo Neri"]


@pytest.mark.parametrize(
    "language, words, text, marked",
    [
        ("hi", ["कम", "घर"], "कमी है, घरों में कम। घर चलो।", "कमी है, घरों में [कम]। [घर] चलो।"),
        ("fr", ["école", "été"], "L'école ferme en été.", "L'[école] ferme en [été]."),
        ("tr", ["ışık", "izmir"], "Işık ve İzmir.", "[Işık] ve [İzmir]."),
    ],
)
def test_a_cloze_finds_whole_words_as_the_language_writes_them(language, words, text, marked):
    assert item("cloze", language=language, words=words, text=text)["solution"] == marked


def test_a_lock_file_from_before_languages_keeps_its_puzzles(spec, tmp_path):
    from tests.test_release_1 import RELEASE_1, assert_as_released

    for path in RELEASE_1.glob("*.*"):
        (tmp_path / path.name).write_bytes(path.read_bytes())
    book = spec("language: de\n" + (RELEASE_1 / "words.yaml").read_text(encoding="utf-8"), "words.yaml")
    assert json.loads((tmp_path / "words.lock").read_text(encoding="utf-8"))["version"] == 1
    for locked in (True, False, True):
        assert_as_released("words", build(book, tmp_path / "output", locked=locked).manifest)
