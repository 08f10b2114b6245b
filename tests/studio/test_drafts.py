"""Nothing is lost: not by a restart, an editor, a second upload or a slip of the hand."""

import io
import os
import random
import zipfile

import pytest
from PIL import Image

from penpaper_print import build
from penpaper_print.studio.editing import values_of
from tests.conftest import SWEEP
from tests.studio.bench import Bench
from tests.support import page_texts, refusal

SPEC = "# Mine\ntitle: First  # keep me\nauthor: Me\nsections:\n  - {puzzle: sudoku, size: 4, count: 2}\n"
LIKE = "  - puzzle: maze\n    size: 6\n"


@pytest.fixture
def bench(tmp_path):
    return Bench(tmp_path)


@pytest.fixture
def filed(tmp_path, spec):
    return Bench(tmp_path, spec(SPEC, "mine/book.yaml"))


def outside(path, old, new):
    """Some file systems keep times only to the second."""
    before = path.stat().st_mtime_ns
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    os.utime(path, ns=(before + 10**9, before + 10**9))


def png(colour):
    Image.new("RGB", (40, 40), colour).save(stream := io.BytesIO(), "PNG")
    return stream.getvalue()


def test_a_restart_keeps_puzzles_codes_uploads_and_undo(bench):
    bench.do("add", "sections", "puzzle", "maze").set(
        "", "roster", bench.desk.upload("4b.csv", b"Name\nAnn\nBen\n")
    )
    first = bench.sheets()
    bench.set("", "title", "Retitled").do("reroll", value=bench.items()[0].slot.id)
    sheets, pdf = bench.sheets(), bench.pdf()
    bench.restart()
    assert bench.sheets() == sheets != first and bench.pdf() == pdf
    assert bench.do("undo").sheets() == first and bench.do("redo").sheets() == sheets


def test_changes_in_the_form_and_in_an_editor_are_both_kept(filed):
    filed.set("", "title", "Second").set("sections/0", "count", "3")
    outside(filed.spec, "author: Me", "author: You")
    outside(filed.spec, "size: 4", "size: 6")
    wanted = SPEC.replace("First", "Second").replace("Me\n", "You\n").replace("4, count: 2", "6, count: 3")
    assert filed.state()["text"] == wanted and "both here" in filed.state()["advice"][0]
    filed.do("save")
    assert filed.spec.read_text(encoding="utf-8") == wanted


def test_where_both_change_one_value_the_studios_is_set_aside_in_the_file(filed):
    filed.set("", "title", "Studio").set("", "page", "a5")
    filed.restart()
    outside(filed.spec, "First", "Editor")
    state = filed.state()
    assert [values_of(state["text"])[key] for key in ("title", "page")] == ["Editor", "a5"]
    assert "title: Studio" in state["text"].splitlines()[-1] and "comment at the end" in state["advice"][0]


def test_typing_in_a_text_that_is_out_of_date_keeps_the_editors_change(filed):
    outside(filed.spec, "author: Me", "author: You")
    text = filed.do("text", value=SPEC.replace("First", "Typed"), was=SPEC).state()["text"]
    assert text == SPEC.replace("First", "Typed").replace("Me\n", "You\n")


def test_typing_in_a_field_keeps_what_an_editor_adds_to_it_meanwhile(tmp_path, spec):
    bench = Bench(tmp_path, spec("sections:\n- puzzle: word-search\n  words: |-\n    otter\n    heron\n"))
    outside(bench.spec, "otter", "salmon\n    otter")
    for was, typed in (("otter\nheron", "otter\nheron\nsw"), ("otter\nheron\nsw", "otter\nheron\nswan")):
        bench.set("sections/0", "words", typed, was=was)
    assert values_of(bench.state()["text"])["sections"][0]["words"] == "salmon\notter\nheron\nswan"


def test_typing_under_a_file_of_themed_lists_is_refused_and_keeps_them(bench):
    name = bench.desk.upload("themes.csv", b"Theme,Word\nPets,cat\nPets,dog\nSea,cod\nSea,eel\n")
    bench.do("add", "sections", "puzzle", "word-search").set("sections/0", "lists", name)
    assert (
        "upload it again" in refusal(bench.set, "sections/0", "lists", f"{name}\nB")
        and len(bench.items()) == 2
    )


def test_an_added_file_replaces_the_upload_that_had_its_name_and_can_be_removed(bench):
    bench.do("add", "sections", "puzzle", "maze").set("", "roster", bench.desk.upload("Class 4B.txt", b"Ann"))
    assert len(bench.open({"Class 4B.txt": b"Ann\nBen"}).items()) == 2
    (problem,) = bench.do("drop", value="Class-4B.txt").state()["problems"]
    assert problem["plain"] == "there is no file 'Class-4B.txt'; upload it"


def test_a_book_that_is_opened_twice_is_listed_once(bench):
    for _ in range(2):
        bench.open({"a.yaml": SPEC.encode()}).state(), bench.do("example")
    assert len(bench.state()["recent"]) == 1


def test_sections_keep_their_puzzles_in_and_out_of_a_group(bench):
    before = bench.type("sections:\n" + LIKE * 3).puzzles()
    bench.do("group", "sections/0").do("join", "sections/1")
    assert bench.do("leave", "sections/0/sections/0").puzzles() == [before[1], before[0], before[2]]


def test_a_reroll_here_and_one_by_the_command_are_both_kept(filed, penpaper):
    filed.state(), filed.do("save")
    (before,) = filed.puzzles()
    ((ours, _),) = filed.do("reroll", value="sudoku-1").puzzles()
    assert penpaper("reroll", filed.spec, "sudoku-2").returncode == 0
    ((first, second),) = filed.puzzles()
    assert first == ours != before[0] and second != before[1]


@pytest.mark.parametrize("example", ["", "class-set"])
def test_a_new_book_or_an_example_never_overwrites_the_file(filed, example):
    filed.state(), filed.do("save").set("", "title", "Unsaved")
    saved = {path: path.read_bytes() for path in filed.spec.parent.iterdir()}
    assert not filed.do("example", value=example).state()["file"] and "no file" in refusal(filed.do, "save")
    assert {path: path.read_bytes() for path in filed.spec.parent.iterdir()} == saved
    (recent,) = filed.state()["recent"]
    assert recent["title"] == "Unsaved" and filed.do("recent", value=recent["id"]).state()["unsaved"]


def test_saved_is_shown_only_once_the_lock_is_written(filed):
    lock = filed.spec.with_suffix(".lock")
    assert filed.state()["unsaved"] and not lock.exists()
    filed.set("sections/0", "count", "5").do("save")  # before the build has ended
    assert filed.desk.state()["unsaved"] and not filed.state()["unsaved"]
    assert [
        [one["text"] for one in build(filed.spec, filed.folder, locked=True).manifest["items"]]
    ] == filed.puzzles()
    lock.unlink()
    assert filed.state()["unsaved"]


def test_a_book_with_a_mistake_is_saved_and_downloaded_with_its_puzzles(filed):
    puzzles = filed.do("reroll", value="sudoku-1").puzzles()
    assert filed.set("", "page", "huge").state()["problems"]
    filed.do("save")
    assert puzzles[0][0] in filed.spec.with_suffix(".lock").read_text("utf-8")
    assert puzzles[0][0].encode() in filed.bundle()["book.lock"]


def test_a_second_upload_of_a_name_leaves_the_first(bench):
    names = [
        bench.desk.upload("Word List.csv", data)
        for data in (b"otter\nheron", b"apple\npear", b"otter\nheron")
    ]
    assert names == ["Word-List.csv", "Word-List-2.csv", "Word-List.csv"]
    for at, name in enumerate(names[:2]):
        bench.do("add", "sections", "puzzle", "word-search").set(f"sections/{at}", "words", name)
    assert [one.puzzle.data["placements"][0]["word"] for one in bench.items()] == ["heron", "apple"]


@pytest.mark.parametrize(
    "action, place, kept",
    [("remove", 0, [1, 2]), ("remove", 1, [0, 2]), ("down", 0, [1, 0, 2]), ("group", 1, [0, 1, 2])],
)
def test_like_sections_keep_their_own_puzzles(bench, action, place, kept):
    before = bench.type("sections:\n" + LIKE * 3).puzzles()
    assert bench.do(action, f"sections/{place}").puzzles() == [before[at] for at in kept]
    assert bench.do("undo").puzzles() == before


def test_a_second_remove_from_the_same_form_is_refused(bench):
    shape = bench.type("sections:\n" + LIKE * 3).state()["shape"]
    bench.do("remove", "sections/0", shape=shape)
    assert "has changed" in refusal(bench.do, "remove", "sections/0", shape=shape)
    assert len(bench.puzzles()) == 2


@pytest.mark.parametrize(
    "roster, groups",
    [(b"Name\nAnn\nBen", ["", "", ""]), (b"Name,Group\nAnn,red\nBen,blue", ["red", "blue", ""])],
)
def test_a_name_typed_under_an_uploaded_class_joins_it(bench, roster, groups):
    bench.do("add", "sections", "puzzle", "maze").set(
        "", "roster", name := bench.desk.upload("class.csv", roster)
    )
    sheets = bench.sheets()
    copies = [one.slot.copy for one in bench.set("", "roster", f"{name}\nCy").items()]
    assert [(copy.name, copy.group) for copy in copies] == list(zip(("Ann", "Ben", "Cy"), groups))
    assert sheets.items() < bench.sheets().items()


def test_a_retouched_picture_is_used_and_never_blocks_save(filed):
    picture = filed.spec.with_name(filed.desk.upload("logo.png", png("red")))
    filed.do("add", "sections", "text", "![](logo.png)").state(), filed.do("save")
    red = filed.pdf()
    picture.write_bytes(png("blue") + b"\0")
    assert filed.set("", "author", "Me too").set("", "author", "Me").pdf() != red
    filed.do("save")
    assert picture.read_bytes() == png("blue") + b"\0"
    filed.open({"logo.png": png("green")}).state(), filed.do("save")
    assert picture.read_bytes() == png("green") and picture.with_name("logo-old-1.png").read_bytes()[
        :-1
    ] == png("blue")


BOOK = {
    "navy theme.yaml": b"base: classic\naccent: navy\n",
    "My Book.yaml": b"theme: navy theme.yaml\nsections:\n- {puzzle: word-search, from: word lists/week 1.txt}\n",
    "word lists/week 1.txt": b"otter\nheron\n",
}


@pytest.mark.parametrize("how", ["zip", "folder", "one by one"])
def test_a_book_with_a_theme_spaces_and_subfolders_opens(bench, how, tmp_path):
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for name, data in BOOK.items():
            archive.writestr(f"Spring term/{name}", data)
    files = {
        "zip": {"book.zip": stream.getvalue()},
        "folder": {f"Spring term/{name}": data for name, data in BOOK.items()}
        | {"Spring term/.DS_Store": b"?"},
        "one by one": {name.rpartition("/")[2]: data for name, data in BOOK.items()},
    }[how]
    assert "heron" in page_texts(pdf := bench.open(files).pdf())[0]
    for name, data in bench.bundle().items():
        (tmp_path / "again" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "again" / name).write_bytes(data)
    assert build(tmp_path / "again" / "My Book.yaml", tmp_path, locked=True).files[0].read_bytes() == pdf


@pytest.mark.parametrize("seed", ["", "seed: 7\n"])
def test_a_retitled_example_has_its_own_puzzles_which_stay_once_printed(bench, monkeypatch, tmp_path, seed):
    monkeypatch.setattr("penpaper_print.studio.desk.BOOKS", tmp_path)
    (tmp_path / "class-set.yaml").write_text(seed + "title: Stock\ncopies: 2\nsections:\n" + LIKE, "utf-8")
    stock = bench.do("example", value="class-set").sheets()
    bench.pdf()
    half_typed, own = (bench.set("", "title", title).sheets() for title in ("Our", "Our Pond"))
    assert not set(own.values()) & {*stock.values(), *half_typed.values()}
    assert not own.keys() & stock.keys()
    bench.pdf()
    assert bench.set("", "title", "Our Pond, mended").sheets() == own


@pytest.mark.parametrize("damage", ["draft.json", "blobs/*"])
def test_a_damaged_draft_is_left_alone_and_does_not_stop_the_studio(bench, damage):
    folder = bench.type(SPEC).desk.draft.box.folder
    for path in folder.glob(damage):
        path.write_bytes(b"{") if path.suffix else path.unlink()
    bench.restart()
    assert bench.state()["empty"] and (folder / "draft.json").exists()


def test_a_book_that_a_full_disk_cannot_take_leaves_the_open_one_open(bench, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    before = bench.type(SPEC).puzzles()
    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(type(bench.desk.draft.box), "keep", full)
        bench.do("example", value="class-set")
    assert bench.desk.draft.text == SPEC and bench.puzzles() == before


def test_two_studios_never_share_a_draft(bench, tmp_path):
    bench.type(SPEC)
    other = Bench(tmp_path)
    assert other.state()["empty"] and "another studio" in refusal(
        other.do, "recent", value=other.state()["recent"][0]["id"]
    )


def test_a_book_is_deleted_only_when_asked(bench):
    bench.type(SPEC).do("example")
    assert not bench.do("forget", value=bench.state()["recent"][0]["id"]).state()["recent"]
    assert not [
        path for path in (bench.folder / "drafts").rglob("*") if path.is_file() and path.stat().st_size > 100
    ]


@pytest.mark.parametrize("seed", range(60 if SWEEP else 4))
def test_random_edits_restarts_and_outside_changes_lose_nothing(seed, spec, tmp_path):
    """The model is a list with the puzzles of each section, or None for one that has not been seen yet."""
    rng, start = random.Random(seed), "title: T\nauthor: A0\nroster: [Ann, Ben]\nsections:\n" + LIKE * 2
    bench = Bench(tmp_path, path := spec(start, "mine/book.yaml"))
    model, printed, told = bench.puzzles(), {}, {"title": "T", "author": "A0"}

    def check():
        found = bench.puzzles()
        assert [one if known else None for one, known in zip(found, model, strict=True)] == model
        model[:] = found
        for name, puzzle in bench.sheets().items():
            assert printed.setdefault(name, puzzle) == puzzle, "a sheet code names two puzzles"
        assert told.items() <= values_of(bench.state()["text"]).items()

    for step in range(40):
        at, action = (
            rng.randrange(len(model)),
            rng.choice(
                [
                    "title",
                    "copy",
                    "remove",
                    "up",
                    "down",
                    "reroll",
                    "undo",
                    "restart",
                    "editor",
                    "save",
                    "upload",
                    "mistake",
                ]
            ),
        )
        if action == "title":
            bench.set("", "title", told.update(title=f"T{step}") or told["title"])
        elif action == "copy" and len(model) < 4:
            check()
            bench.do("copy", f"sections/{at}")
            model.insert(at + 1, None)
            check()
        elif action == "remove" and model[1:]:
            bench.do("remove", f"sections/{at}")
            del model[at]
        elif action in ("up", "down"):
            bench.do(action, f"sections/{at}")
            model.insert(max(0, at + (-1 if action == "up" else 1)), model.pop(at))
        elif action in ("reroll", "undo"):
            check()
            bench.do("reroll", value=bench.items()[at].slot.id)
            after = bench.puzzles()
            assert after[at][0] != model[at][0] and after[at][1:] == model[at][1:]
            before, model[:] = [*model], after
            check()
            if action == "undo":
                bench.do("undo")
                model[:] = before
        elif action == "restart":
            bench.restart()
        elif action == "editor":
            outside(path, told["author"], told.update(author=f"A{step + 1}") or told["author"])
        elif action == "upload":
            bench.set("", "roster", bench.desk.upload("class.txt", b"Ann\nBen" + b"\n" * step))
        elif action == "mistake":
            assert bench.set("", "page", "huge").state()["problems"]
            bench.restart() if rng.random() < 0.5 else None
            bench.set("", "page", "")
        elif action == "save":
            bench.do("save")
            check()
            assert not bench.state()["unsaved"]
            items = build(path, tmp_path / "output", locked=True).manifest["items"]
            assert {(one["code"], one["number"]): one["text"] for one in items} == bench.sheets()
        if rng.random() < 0.5:
            check()
    check()
