import io

import openpyxl
import pytest

from penpaper_print import load, make
from penpaper_print.families.words.topics import TOPICS
from tests.support import refusal, topic_words

WORDS = ["otter", "ice cream", "don't", "café"]
CLUES = ["Swims, dives and plays", "A cold treat in a cone", "Short for do not", "Where to buy a coffee"]


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def table(separator, quote=""):
    return "\n".join(f"{word}{separator}{quote}{clue}{quote}" for word, clue in zip(WORDS, CLUES))


@pytest.fixture
def from_file(tmp_path):
    def made(kind, name, content):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return make(kind, seed=1, from_=tmp_path / name).manifest["items"]

    return made


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "\n".join(WORDS)),
        ("a.txt", ", ".join(WORDS) + ",\n"),
        ("a.txt", "otter, ice cream\ndon't; café"),
        ("a.txt", "Week 3 spelling words\n\n" + "\n".join(f"{n}. {word}" for n, word in enumerate(WORDS, 1))),
        ("a.txt", "\r\n\r\n".join(f"• {word} " for word in WORDS).encode("utf-16")),
        (
            "a.csv",
            ("Our list;;\r\n;;\r\nWord;;\r\n" + "\r\n;;\r\n".join(f" {word} ;;" for word in WORDS)).encode(
                "cp1252"
            ),
        ),
        (
            "a.csv",
            "sep=;\nNo;Words;Tested\n" + "\n".join(f"{n};{word};yes" for n, word in enumerate(WORDS, 1)),
        ),
        ("a.csv", "\n".join(f'"{n}","{word}"' for n, word in enumerate(WORDS, 1))),
        ("a.xlsx", workbook(["Spelling list"], [], [None, "Word"], *([None, word] for word in WORDS))),
        ("a.xlsx", workbook(WORDS)),
    ],
    ids=lambda value: value if value in ("a.txt", "a.csv", "a.xlsx") else "",
)
def test_a_list_as_people_keep_it_gives_the_same_puzzle(name, content, from_file):
    assert (
        from_file("word-search", name, content) == make("word-search", seed=1, words=WORDS).manifest["items"]
    )


@pytest.mark.parametrize(
    ("name", "content"),
    [
        *(("a.txt", table(separator)) for separator in (": ", " - ", "\t", " = ", ",", " | ")),
        ("a.csv", table(",", '"')),
        ("a.csv", "Things we like\nAnswer;Clue\n" + table(";")),
        ("a.csv", "Definition\tTerm\n" + "\n".join(f"{clue}\t{word}" for word, clue in zip(WORDS, CLUES))),
        ("a.xlsx", workbook(*zip(WORDS, CLUES))),
    ],
    ids=lambda value: value if value in ("a.txt", "a.csv", "a.xlsx") else "",
)
def test_words_with_clues_too(name, content, from_file):
    clean = make("crossword", seed=1, words=dict(zip(WORDS, CLUES))).manifest["items"]
    assert from_file("crossword", name, content) == clean


def test_nothing_is_passed_over_in_silence():
    result = make("word-search", words="My spelling words\nWord\nCat\ncat\ndog")
    assert [placed["word"] for placed in result.manifest["items"][0]["placements"]] == ["Cat", "dog"]
    said = [warning.message for warning in result.warnings]
    assert [text.split("'")[1] for text in said] == ["My spelling words", "Word", "Cat"]
    assert "'???' has no letters" in refusal(make, "word-search", words=["cat", "???"])
    assert "no clue for 'dog'" in refusal(make, "crossword", words="goat: It bleats\ntoad: It hops\ndog")


def test_words_that_look_like_other_things_stay_words(spec):
    book = load(spec("sections:\n  - puzzle: word-search\n    words: [no, null, 007, word]\n"))
    assert [word.text for word in book.sections[0].options.own] == ["no", "null", "007", "word"]
    placed = make("word-search", words="ice cream\n\nword\nname").manifest["items"][0]["placements"]
    assert len(placed) == 3


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "Zoë Hill\nAl O'Neil\n"),
        ("a.txt", "Zoë Hill, Al O'Neil"),
        ("a.txt", "Class 4b\n\n1. Zoë Hill\n2. Al O'Neil"),
        ("a.csv", "Class list;;\n\nID;Surname;First name\n7;Hill;Zoë\n;;\n8; O'Neil ;Al".encode("cp1252")),
        ("a.csv", 'Student Name,Email\n"Zoë Hill",z@example.org\nAl O\'Neil,a@example.org'),
        ("a.csv", "Zoë,Hill,12\nAl,O'Neil,11"),
        ("a.xlsx", workbook(["Name"], ["Zoë Hill"], ["Al O'Neil"])),
    ],
    ids=lambda value: value if value in ("a.txt", "a.csv", "a.xlsx") else "",
)
def test_a_class_list_as_people_keep_it(name, content, spec, tmp_path):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    assert load(spec(f"roster: {name}\nsections: [puzzle: maze]")).settings.roster == (
        "Zoë Hill",
        "Al O'Neil",
    )


def test_files_that_we_cannot_read_say_so(from_file):
    assert "save the list as .xlsx" in refusal(from_file, "word-search", "a.xls", b"\xd0\xcf")
    assert "damaged" in refusal(from_file, "word-search", "a.xlsx", workbook(WORDS)[:900])


def test_our_dozen_lists_suit_every_kind():
    assert len(TOPICS) == 12
    for words in map(topic_words, TOPICS):
        assert len({"".join(sorted(word.letters)) for word in words}) == len(words) >= 25
        assert all(word.clue and word.text.lower() not in word.clue.lower().split() for word in words)


@pytest.mark.parametrize(
    ("typed", "warns"),
    [
        ("cat dog apple pear", True),
        ("Animals: cat, dog\nFruit: apple, pear", True),
        ("Animals:\ncat\ndog\nFruit:\napple\npear", True),
        ("1. cat    3. apple\n2. dog\t4. pear", False),
        ("It purrs a lot,cat\nIt barks a lot,dog\nIt has a core,apple\nIt has a stalk,pear", False),
        ("cat: a pet, with fur, dog: barks, apple: red; pear: green", False),
    ],
)
def test_looser_lists_give_all_their_words(typed, warns):
    result = make("word-search", words=typed)
    assert [placed["word"] for placed in result.manifest["items"][0]["placements"]] == [
        "apple",
        "cat",
        "dog",
        "pear",
    ]
    assert bool(result.warnings) == warns


def test_lines_without_dashes_and_names_of_files_are_understood(spec):
    spec("otter\nheron", "list.txt")
    spec("# Hello", "intro.md")
    book = load(
        spec("""
            title:
              One long
              title
            roster:
              Anna Li
              Ben Yu
            sections:
              - text: intro.md
              - {puzzle: word-search, words: list.txt}
        """)
    )
    assert (book.title, book.settings.roster) == ("One long title", ("Anna Li", "Ben Yu"))
    assert book.sections[0].text == "# Hello" and len(book.sections[1].options.own) == 2
    assert "there is no file" in refusal(make, "maze", roster="class.cvs")


def test_no_pupil_and_no_bingo_square_is_lost_for_its_signs():
    assert [item["name"] for item in make("maze", roster="../x, =1+1, <i>").manifest["items"]] == [
        "../x",
        "=1+1",
        "<i>",
    ]
    squares = ["1/2", "12", "1.5", "15", "-1", "1", "+", "50%"]
    (item,) = make("bingo", words=", ".join(squares)).manifest["items"]
    assert sorted(filter(None, (cell for row in item["card"] for cell in row))) == sorted(squares)
    assert refusal(make, "maze", roster=["Anna", "민준", "李明"]).count("roster: in '") == 2


def test_a_fault_in_a_file_names_its_line(from_file):
    assert "a.csv:3: there is no clue for 'toad'" in refusal(
        from_file, "crossword", "a.csv", "Word,Clue\ngoat,It bleats\ntoad,"
    )
    assert "a.txt:2: no font here has '糠'" in refusal(from_file, "word-search", "a.txt", "goat\n糠糠")
    assert "a.csv: the list has 0 words" in refusal(from_file, "word-search", "a.csv", "word\n")


def test_clues_may_come_first_or_in_a_list_of_lines(from_file):
    clean = make("crossword", seed=1, words={"heron": "tall bird", "trout": "a fish"}).manifest["items"]
    assert from_file("crossword", "a.csv", "tall bird,heron\na fish,trout") == clean
    assert make("crossword", seed=1, words=["heron: tall bird", "trout: a fish"]).manifest["items"] == clean


def test_a_sheet_that_is_not_read_is_named(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Ann"])
    book.create_sheet("4B").append(["Ben"])
    book.save(tmp_path / "a.xlsx")
    assert "not '4B'" in make("maze", roster=tmp_path / "a.xlsx").warnings[0].message
