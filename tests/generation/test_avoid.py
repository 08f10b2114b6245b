import json

import pytest

from penpaper_print import build, make
from penpaper_print.core import limits
from penpaper_print.studio.jobs import Job
from penpaper_print.studio.press import Press
from tests.support import refusal

SUDOKU = "{puzzle: sudoku, size: 4, count: 3}"


@pytest.fixture
def volume(spec, tmp_path):
    """Volumes share a title, so each would have the same puzzles as the others."""

    def built(name, avoid="", section=SUDOKU, field="text", **how):
        text = f"title: Series\n{f'avoid: {avoid}' if avoid else ''}\nsections: [{section}]"
        result = build(spec(text, f"{name}.yaml"), tmp_path / "out", **how)
        built.said = [str(warning) for warning in result.warnings]
        return [item[field] for item in result.manifest["items"]]

    return built


def test_a_chain_of_volumes_repeats_nothing(volume, tmp_path):
    found = volume("old/one") + volume("old/two", "one.lock") + volume("three", "[old/two.yaml]")
    assert len(set(found)) == 9 and volume.said == []
    (tmp_path / "old/one.lock").unlink()
    assert volume("three", "[old/two.yaml]") == found[6:]
    assert ["'old/two.yaml' avoids 'old/one.lock'" in line for line in volume.said] == [True]


@pytest.mark.parametrize(
    ("kind", "field"), [("cryptogram", "sentence"), ("nonogram, difficulty: easy", "picture")]
)
def test_our_sentences_and_pictures_are_not_used_again(kind, field, volume):
    section = f"{{puzzle: {kind}, count: 3}}"
    assert len({*volume("one", "", section, field), *volume("two", "one.lock", section, field)}) == 6


def test_a_locked_puzzle_that_turns_out_to_be_there_is_replaced(volume):
    (taken,), before = volume("one", section=SUDOKU.replace("3", "1")), volume("two")
    assert "'one.lock' also has sudoku-1; build without --locked" in refusal(
        volume, "two", "one.lock", locked=True
    )
    after = volume("two", "one.lock")
    assert before[0] == taken != after[0] and after[1:] == before[1:]
    assert ["'one.lock' also has sudoku-1" in line for line in volume.said] == [True]
    assert volume("two", "one.lock", locked=True) == after and volume.said == []


def test_spare_puzzles_are_avoided_but_are_no_fault(volume):
    spare, before = volume("one"), volume("two")
    volume("one", section="{puzzle: maze}")
    assert volume("two", "one.lock", locked=True) == before == spare and volume.said == []
    assert not set(spare) & set(volume("three", "one.lock"))


def test_the_users_own_puzzles_are_printed_with_a_warning(volume, spec, tmp_path):
    spec((first := volume("one"))[1], "own.txt")
    assert volume("two", "one.lock", "{puzzle: sudoku, from: own.txt}") == first[1:2]
    assert ["own.txt:1: 'one.lock' also has" in line for line in volume.said] == [True]
    make("crossword", tmp_path / "own.ipuz")
    crossword = "{puzzle: crossword, from: own.ipuz}"
    assert volume("three", "", crossword) == volume("four", "three.lock", crossword)
    assert ["'three.lock' also has" in line for line in volume.said] == [True]


def test_books_may_name_themselves_and_each_other(volume):
    first, second = volume("one", "one.yaml"), volume("two", "[one.lock, two.lock]")
    assert ["this book itself" in line for line in volume.said] == [True]
    assert volume("one", "two.lock") == first and volume("two", "one.lock") == second and volume.said == []


def test_a_file_that_is_missing_or_damaged_is_an_error(volume, spec, tmp_path):
    spec("sections: [puzzle: maze]", "unbuilt.yaml")
    spec("{", "torn.lock")
    lines = refusal(volume, "one", "[unbuilt.yaml, torn.lock, gone.lock, gone.yml]").splitlines()
    assert "one.yaml:2: avoid: 'unbuilt.yaml' has no lock file" in lines[0] and "penpaper build" in lines[0]
    assert "torn.lock" in lines[1] and "damaged" in lines[1] and "delete" not in lines[1]
    assert "there is no file" in lines[2] and "gone.lock" in lines[2]
    assert "lock file or spec" in refusal(volume, "one", "volume.pdf")
    assert "write a list" in refusal(volume, "one", "{a: b}")
    assert not (tmp_path / "one.lock").exists()


def test_too_many_books_are_refused(volume, monkeypatch):
    volume("one"), volume("two", "one.lock")
    monkeypatch.setattr(limits, "AVOIDED_BOOKS", 1)
    assert "the limit is 1" in refusal(volume, "three", "[one.lock, two.lock]")
    assert "past 1 books" in refusal(volume, "three", "two.lock")


def test_make_takes_it_as_a_flag(volume, penpaper, tmp_path):
    first = volume("one")
    words = ["make", "sudoku", "--size", "4", "--count", "3", "--seed", "Series", "-o", "a.json"]
    for flag, shared in (([], 3), (["--avoid", "one.yaml"], 0)):
        assert penpaper(*words, *flag).returncode == 0
        assert (
            sum(
                item["text"] in first
                for item in json.loads((tmp_path / "a.json").read_text(encoding="utf-8"))["items"]
            )
            == shared
        )


def test_the_studio_reads_nothing_outside_its_folder(volume, tmp_path):
    volume("outside"), volume("in/one", "../outside.lock")

    def shown(name):
        text = f"avoid: {name}\nsections: [{SUDOKU}]"
        return Press(1, tmp_path).build(Job(1, "two.yaml", text, home=tmp_path / "in"), lambda *_: None)

    assert "lies outside" in shown("../outside.lock").problems[0].message
    outcome = shown("one.lock")
    assert list(outcome.opened) == ["one.lock"] and "lies outside" in outcome.warnings[0].message
