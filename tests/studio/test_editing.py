import pytest
from hypothesis import given
from hypothesis import strategies as st

from penpaper_print.core.shipped import BOOKS
from penpaper_print.studio.arranging import arrange
from penpaper_print.studio.editing import set_value, values_of

SPEC = """# About this book
title: 007   # stays text

sections:
  # the first
  - puzzle: sudoku
    Per Page: 2  # roomy

  # the second
  - text: |
      # Hello
      there
# the end
"""


def test_a_change_touches_only_its_own_value():
    assert set_value(SPEC, "sections/0", "per_page", "4") == SPEC.replace("Page: 2", "Page: 4")
    assert set_value(SPEC, "sections/0", "count", "3") == SPEC.replace("roomy\n", "roomy\n    count: 3\n")
    assert set_value(SPEC, "", "page", "a5") == SPEC.replace("text\n\n", "text\npage: a5\n\n")
    assert set_value(SPEC, "sections/0", "per_page", "") == SPEC.replace("Per Page: 2  ", "")
    assert set_value(SPEC, "sections/1", "text", "a\nb") == SPEC.replace(
        "|\n      # Hello\n      there", "|-\n      a\n      b"
    )


def test_comments_travel_with_their_section():
    moved = arrange(SPEC, "up", "sections/1")
    assert (
        moved.index("# the second")
        < moved.index("- text")
        < moved.index("# the first")
        < moved.index("- puzzle")
    )
    assert arrange(moved, "down", "sections/0") == SPEC
    assert arrange(arrange(SPEC, "copy", "sections/0"), "remove", "sections/1") == SPEC


def test_a_book_grows_from_nothing():
    text = set_value(arrange("", "add", "sections", {"game": "hex"}), "cover", "colour", "#102030")
    assert values_of(text) == {"cover": {"colour": "#102030"}, "sections": [{"game": "hex"}]}
    assert values_of(set_value(text, "cover", "colour", ""))["cover"] == "true"


def test_flow_style_and_aliases_keep_their_comments_and_their_meaning():
    text = set_value("# note\nsections: [&a {puzzle: sudoku}, *a]  # twice\n", "sections/1", "count", "2")
    assert values_of(text) == {"sections": [{"puzzle": "sudoku"}, {"puzzle": "sudoku", "count": "2"}]}
    assert "# note" in text and "# twice" in text


def test_comments_in_a_list_outlive_its_change():
    text = "sections:\n- puzzle: word-search\n  words:\n    # week one\n    - otter  # hard\n    - heron\n  size: 9\n"
    assert set_value(text, "sections/0", "words", "otter\nswan") == (
        "sections:\n- puzzle: word-search\n  # week one\n  # hard\n  words: |-\n    otter\n    swan\n  size: 9\n"
    )


def test_sections_that_share_words_go_on_sharing_them():
    text = set_value(
        (BOOKS / "class-set.yaml").read_text(encoding="utf-8"), "sections/0", "words", "a: b\nc: d"
    )
    assert [one["words"] for one in values_of(text)["sections"]] == ["a: b\nc: d"] * 2 and "*river" in text


@pytest.mark.parametrize("action", ["down", "copy", "group"])
def test_sections_share_their_words_after_a_move_too(action):
    text = arrange((BOOKS / "class-set.yaml").read_text(encoding="utf-8"), action, "sections/0")
    first = "sections/0" + "/sections/0" * (action == "group")
    changed = values_of(set_value(text, first, "words", "a: b"))
    assert changed["sections"][-1]["words"] == "a: b" and "# the same words again" in text


def test_a_section_moves_into_a_group_and_out_again_with_its_comments():
    joined = arrange(arrange(SPEC, "group", "sections/0"), "join", "sections/1")
    assert values_of(joined)["sections"] == [{"repeat": "1", "sections": values_of(SPEC)["sections"]}]
    left = arrange(arrange(joined, "leave", "sections/0/sections/1"), "leave", "sections/0/sections/0")
    assert values_of(left) == values_of(SPEC) and "# roomy" in left and "# the second" in left


def test_a_change_in_brackets_stays_on_its_line():
    text = "# top\nsections:\n  - {puzzle: maze}  # one\n  - text: Hi\n"
    assert set_value(text, "sections/0", "size", "9") == text.replace("maze}", "maze, size: 9}")


@pytest.mark.parametrize(
    "cover",
    ["cover:\n  back_text: |\n    One\n\n    Two  # too\n  colour: red  # why\n", "cover: {colour: red}\n"],
)
def test_a_cover_that_is_unticked_comes_back_whole(cover):
    text = f"title: A\n{cover}sections:\n  - puzzle: maze\n"
    without = set_value(text, "", "cover", "")
    assert "cover" not in values_of(without) and set_value(without, "", "cover", "true") == text
    edited = set_value(set_value(without, "", "page", "a5"), "", "cover", "true")
    assert values_of(edited) == values_of(text) | {"page": "a5"}


def test_groups_and_matter_are_edited_in_place():
    text = arrange(arrange(SPEC, "group", "sections/0"), "add", "sections/0/sections", {"game": "hex"})
    text = arrange(
        set_value("front: Hello\n" + text, "front/0", "title", "Hi"), "add", "back", {"text": "Bye"}
    )
    values = values_of(text)
    assert values["sections"][0]["sections"] == [values_of(SPEC)["sections"][0], {"game": "hex"}]
    assert (values["front"], values["back"]) == ([{"text": "Hello", "title": "Hi"}], [{"text": "Bye"}])
    assert "      # the first\n      - puzzle: sudoku\n        Per Page: 2  # roomy" in text
    for _ in range(2):
        text = arrange(text, "remove", "sections/0/sections/0")
    assert values_of(text)["sections"] == values_of(SPEC)["sections"][1:]


@given(st.text(st.sampled_from("a é#:-\n\"'\\{}[],&*!|>%@`\t“”"), min_size=1, max_size=12))
def test_any_typed_text_is_kept_as_typed(typed):
    for where, key in (("", "title"), ("sections/1", "text")):
        text = set_value(SPEC, where, key, typed)
        values = values_of(text)
        assert (values if not where else values["sections"][1])[key] == typed
        assert all(comment in text for comment in ("# stays text", "# roomy", "# the end"))


@pytest.mark.parametrize("path", sorted(BOOKS.glob("*.yaml")), ids=lambda path: path.stem)
def test_an_example_keeps_every_line_when_a_section_is_added(path):
    text = path.read_text(encoding="utf-8")
    assert arrange(text, "add", "sections", {"paper": "graph"}).startswith(text.rstrip())
