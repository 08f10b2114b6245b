"""`pictures: true` in the word kinds and in sudoku."""

import pytest
from PIL import Image

from penpaper_print import build, catalog, make
from penpaper_print.core.rng import Rng
from penpaper_print.core.units import MM
from penpaper_print.drawing import library
from penpaper_print.drawing.figure import PictureListing
from penpaper_print.drawing.marks import Group, Picture
from penpaper_print.drawing.shapes import Image as Shown
from penpaper_print.families.words.pictured import ours_for, picture_words, topic_name
from penpaper_print.families.words.topics import TOPICS
from penpaper_print.formats.files import Folder
from penpaper_print.layout.cards import picture_lists
from penpaper_print.text.wording import english
from tests.support import page_texts, refusal

KINDS = ("word-search", "crossword", "word-scramble", "bingo")
WORDS = ["cat", "horse", "tractor", "rabbit", "carrot", "star", "boat", "train"]


def drawn(name, grade="medium", **typed):
    kind = catalog.find(name)[0]
    options = kind.options.model_validate(typed)
    puzzle = kind.generate(options, grade, Rng(1), 0)
    return puzzle, kind.draw(puzzle, options)


def shown(figure):
    listed = [art for note in figure.notes if isinstance(note, PictureListing) for _, art, _ in note.entries]
    return [art.name for art in listed + [shape.art for shape in figure.shapes if isinstance(shape, Shown)]]


@pytest.fixture
def photos(tmp_path):
    for name, colour in (("rex", "red"), ("tom", "blue")):
        Image.new("RGB", (600, 600), colour).save(tmp_path / f"{name}.png")
    return tmp_path


@pytest.mark.parametrize("name", KINDS)
def test_each_word_has_its_picture_and_the_sheet_does_not_spell_it(name, tmp_path):
    assert sorted(shown(drawn(name, words=WORDS, pictures=True)[1])) == sorted(WORDS)
    sheet, *key = page_texts(make(name, tmp_path / "a.pdf", words=WORDS, pictures=True).files[0])
    assert not any(word in sheet for word in ("tractor", "rabbit", "horse"))
    assert any(word in "".join(key).replace(" ", "").lower() for word in WORDS)


@pytest.mark.parametrize("name", KINDS)
@pytest.mark.parametrize("source", ["words: {%s}", "lists: {Mine: {%s}}"])
def test_pictures_keep_the_puzzles(name, source, spec, tmp_path):
    words = source % ", ".join(f"{word}: a clue" for word in WORDS)
    text = f"title: T\nsections:\n  - puzzle: {name}\n    {words}\n"
    (before,) = build(spec(text), tmp_path).manifest["items"]
    (after,) = build(spec(text + "    pictures: true\n"), tmp_path, locked=True).manifest["items"]
    assert after["text"] == before["text"]


def test_a_crosswords_pictures_carry_its_numbers():
    puzzle, figure = drawn("crossword", words=WORDS, pictures=True)
    printed = {
        (english(note.heading).lower(), label, art.name, text)
        for note in figure.notes
        for label, art, text in note.entries
    }
    assert printed == {
        (clue["direction"], str(clue["number"]), clue["answer"], f"({len(clue['answer'])})")
        for clue in puzzle.data["clues"]
    }


def test_an_easy_word_search_prints_each_word_under_its_picture():
    entries = drawn("word-search", "easy", words=WORDS, pictures=True)[1].notes[1].entries
    assert [(art.name, text) for _, art, text in entries] == [(word, word) for word in sorted(WORDS)]


def test_plurals_and_other_names_are_forgiven_where_they_cannot_mislead():
    found = {
        "Cats": "cat",
        "foxes": "fox",
        "mice": "mouse",
        "a puppy": "dog",
        "leaves": "leaf",
        "flies": "fly",
    }
    assert {word: ours_for(word).name for word in found} == found
    assert not any(map(ours_for, ("glass", "short", "cares", "pines tree", "bates")))
    assert "same picture" in refusal(make, "crossword", "a.pdf", words=["cat", "kitten"], pictures=True)


def test_a_word_with_no_picture_is_named_with_its_line(spec, tmp_path):
    (tmp_path / "list.txt").write_text("cat\ndog\nhonesty\nhen\nluck\n", encoding="utf-8")
    path = spec("title: T\nsections:\n  - {puzzle: word-search, from: list.txt, pictures: true}\n")
    message = refusal(build, path, tmp_path)
    assert "list.txt:3" in message and "'honesty' (line 3) or 'luck' (line 5)" in message
    (tmp_path / "list.txt").write_text("cat\nRex: gone.png\n", encoding="utf-8")
    message = refusal(build, path, tmp_path)
    assert "list.txt:2" in message and "gone.png" in message


@pytest.mark.parametrize(
    "text",
    [
        "Rex: rex.png\nTom: tom.png\nchat: picture:cat\ndog\n",
        "dog\nRex: rex.png\nTom, tom.png\nchat: picture:cat\n",
        "Word,Picture\nRex,rex.png\nTom,tom.png\nchat,picture:cat\ndog,\n",
        "rex.png\tRex\ntom.png\tTom\npicture:cat\tchat\n\tdog\n",
        "Word;Clue;Image\nRex;Our dog;rex.png\nTom;Our cat;tom.png\nchat;In French;picture:cat\ndog;It barks;\n",
        "Rex: rex.png, Tom: tom.png, chat: picture:cat, dog: picture:dog\n",
    ],
)
def test_a_list_names_its_own_pictures(text, photos):
    (photos / "list.csv").write_text(text, encoding="utf-8")
    options = catalog.find("word-search")[0].options.model_validate(
        {"from": "list.csv", "pictures": True}, context={"folder": Folder(photos)}
    )
    found = {
        word.text: options.picture_of(word.text).name.replace("\\", "/").split("/")[-1]
        for word in options.own
    }
    assert found == {"Rex": "rex.png", "Tom": "tom.png", "chat": "cat", "dog": "dog"}
    assert options.warnings() == []


def test_lists_and_class_sets_take_pictures_from_beside_the_list(photos, spec):
    (photos / "in").mkdir()
    (photos / "tom.png").rename(photos / "in" / "tom.png")
    (photos / "in" / "l.csv").write_text(
        "Theme,Word,Picture\nPets,Rex,rex.png\nPets,Tom,tom.png\nFarm,cow,\nFarm,Tom,tom.png\n",
        encoding="utf-8",
    )
    text = (
        "title: T\nroster: [Ann, Bo]\nsections:\n  - {puzzle: word-search, lists: in/l.csv, pictures: true}\n"
    )
    built = build(spec(text), photos / "out")
    words = [{placed["word"] for placed in item["placements"]} for item in built.manifest["items"]]
    assert words == [{"Rex", "Tom"}, {"cow", "Tom"}] * 2
    assert b"/Image" in built.files[0].read_bytes()


@pytest.mark.parametrize("topic", dict.fromkeys((*TOPICS, *library.topics())))
def test_every_topic_supplies_words_with_pictures(topic):
    assert len(picture_words(topic)) >= 10 and english(topic_name(topic))
    for name in KINDS:
        names = shown(drawn(name, topic=topic, pictures=True)[1])
        assert len(set(names)) == len(names) >= 8


def test_a_topic_of_pictures_needs_them():
    assert "`pictures: true`" in refusal(make, "word-search", "a.pdf", topic="clothes")


def test_listed_pictures_are_equal_large_enough_and_apart(tmp_path, monkeypatch):
    painted, paint = [], picture_lists.PictureList.block

    def spy(self, width, *rest):
        painted.append((width, paint(self, width, *rest)))
        return painted[-1][1]

    def boxes(marks, x=0, y=0):
        for mark in marks:
            if isinstance(mark, Group):
                yield from boxes(mark.marks, x + mark.x, y + mark.y)
            elif isinstance(mark, Picture):
                yield x, y, max(mark.width, mark.height)

    monkeypatch.setattr(picture_lists.PictureList, "block", spy)
    make("crossword", tmp_path / "a.pdf", topic="animals", pick=20, pictures=True, page="A5")
    make("crossword", tmp_path / "a.svg", topic="animals", pick=20, pictures=True)
    assert len(painted) >= 2
    for width, block in painted:
        found = list(boxes(block.marks))
        (side,) = {round(side, 3) for *_, side in found}
        assert len(found) == 20 and side >= round(14 * MM, 3)
        assert all(
            side / 2 <= x + 0.01 and x + side / 2 <= width and y + side / 2 <= block.height
            for x, y, _ in found
        )
        assert all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) > side for a in found for b in found if a != b)


def test_more_pictures_than_a_page_holds_run_on(tmp_path):
    words = [word for topic in ("home", "animals", "food", "play") for word in picture_words(topic)][:120]
    pages = page_texts(
        make("word-search", tmp_path / "a.pdf", words=words, pictures=True, page="letter").files[0]
    )
    assert all(f"{number}. (" in " ".join(pages).replace(".(", ". (") for number in range(1, 121))


def test_a_small_sudoku_takes_pictures(tmp_path):
    plain, (puzzle, figure) = (
        drawn("sudoku", "easy", size=4)[0],
        drawn("sudoku", "easy", size=4, pictures=True),
    )
    names = ["sun", "moon", "fish", "apple"]
    assert puzzle == plain
    assert shown(figure) == [names[int(digit) - 1] for digit in puzzle.text if digit != "."] + names
    kind = catalog.find("sudoku")[0]
    assert any(
        f"the {name}" in english(kind.hint_for(puzzle, kind.options(size=4, pictures=True))) for name in names
    )
    sheet = page_texts(make("sudoku", tmp_path / "a.pdf", size=4, pictures=True).files[0])[0]
    assert "pictures sun, moon, fish and apple" in sheet
    assert not shown(drawn("sudoku", "easy", size=4, symbols="pictures")[1])
    assert "4 or 6" in refusal(make, "sudoku", tmp_path / "a.pdf", pictures=True)
