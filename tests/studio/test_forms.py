"""What the form is told: its fields, the lists as they were read, and where each mistake belongs."""

import re

import pytest

from penpaper_print import catalog
from penpaper_print.core.shipped import BOOKS
from penpaper_print.spec.schema import describe_kind
from penpaper_print.studio.editing import walked
from penpaper_print.studio.forms import description
from tests.studio.bench import Bench


@pytest.fixture
def bench(tmp_path):
    return Bench(tmp_path)


def test_every_option_of_every_kind_has_a_field_with_no_yaml_in_its_help():
    fields = {kind["id"]: kind["options"] for kind in description()["kinds"]}
    for kind in catalog.everything():
        assert [one["key"] for one in fields[f"{kind.family}/{kind.name}"]] == [
            one.key for one in describe_kind(kind)
        ]
    assert not [one["key"] for options in fields.values() for one in options if "`" in one["description"]]
    assert {kind["shelf"] for kind in description()["kinds"]} == {*description()["shelves"], ""}


@pytest.mark.parametrize(
    "text, place, key, words",
    [
        ("sections:\n- {puzzle: sudoku, Per Page: many}", "sections/0", "perpage", "number"),
        (
            "sections:\n- sections:\n  - {puzzle: maze}\n  - {paper: graph, spacing: wide}",
            "sections/0/sections/1",
            "spacing",
            "length",
        ),
        ("back: [{puzzle: maze, size: 999}]\nsections: [{puzzle: maze}]", "back/0", "size", "999"),
        ("title: A\ncover: {colour: blurple}\nsections: [{puzzle: maze}]", "cover", "colour", "#1f4e79"),
        (
            "sections: [{puzzle: word-search, words: [otter], size: 3}]",
            "sections/0",
            "size",
            "leave “Size” empty",
        ),
        ("sections: [{puzzle: crossword, words: bad.csv}]", "sections/0", "words", "no clue"),
        ("roster: bad.xlsx\nsections: [{puzzle: maze}]", "", "roster", "damaged"),
        ("language: de\nsections: [{puzzle: word-wheel}]", "sections/0", "", "set “Word language” to en"),
    ],
)
def test_a_mistake_stands_beside_its_field_in_the_forms_words(bench, text, place, key, words):
    bench.desk.upload("bad.csv", b"otter\nheron\n"), bench.desk.upload("bad.xlsx", b"PK\3\4 not whole")
    (problem,) = bench.type(text).state()["problems"]
    assert (problem["place"], problem["key"]) == (place, key) and words in problem["plain"]
    assert not re.search(r"`|sections\[|penpaper-studio-|in quotes", problem["plain"] + problem["source"])


def test_the_classs_groups_are_offered_and_each_takes_its_own_values(bench):
    bench.type("roster: |\n  Name,Group\n  Ann,Red\n  Ben,Blue\nsections:\n- puzzle: maze\n  size: 6\n")
    assert [one["name"] for one in bench.state()["form"]["sections"][0]["lists"]["groups"]] == ["Red", "Blue"]
    bench.set("sections/0", "difficulty", "easy", group="Red")
    assert [one.puzzle.difficulty for one in bench.items()] == ["easy", "medium"] and not bench.state()[
        "warnings"
    ]
    assert "groups" not in bench.set("sections/0", "difficulty", "", group="Red").state()["text"]


def test_the_covers_designs_are_its_own():
    design = next(
        one for group in description()["groups"] for one in group.get("cover", ()) if one["key"] == "design"
    )
    assert "poster" in design["choices"] and not design["upload"]


def test_a_mistyped_sections_is_an_error_and_a_book_without_any_is_not(bench):
    slip, bare = (bench.type(text).state() for text in ("section:\n- puzzle: maze", "title: Mine"))
    assert not slip["empty"] and "did you mean 'sections'" in slip["problems"][0]["plain"]
    assert bare["empty"] and bare["problems"] == []


@pytest.mark.parametrize(
    "words", ["{A swimmer: otter, A wader: heron}", '"A swimmer\\totter\\nA wader\\theron"', "list.csv"]
)
def test_a_list_is_shown_as_read_and_its_columns_can_be_swapped(bench, words):
    def read():
        return bench.state()["form"]["sections"][0]["lists"]["words"]

    bench.desk.upload("list.csv", b"Word,Clue\nA swimmer,otter\nA wader,heron\n")
    bench.type(f"sections:\n- puzzle: crossword\n  words: {words}\n")
    first = read()["rows"]
    assert sorted(first[0]) == ["A swimmer", "otter"]
    for rows in ([row[::-1] for row in first], first):
        bench.set("sections/0", **read()["swap"])
        assert read()["rows"] == rows
        assert {clue["answer"] for clue in bench.items()[0].puzzle.data["clues"]} == {row[0] for row in rows}


@pytest.mark.parametrize("name", ["class-set", "maths-groups", "puzzle-corner", "spelling-week"])
def test_each_value_that_the_form_shows_means_the_same_when_it_is_sent_back(bench, name):
    assert (BOOKS / f"{name}.yaml").exists()
    pdf, form = bench.do("example", value=name).pdf(), bench.state()["form"]
    for card in (form["book"], *(card for _, card in walked({"sections": form["sections"]}))):
        for key, value in card["values"].items():
            bench.set(card["place"], key, value.split("\n") if key == "difficulty" else value)
    assert bench.pdf() == pdf
