"""Ability groups, a pupil's pick of words, and class sets that run out of puzzles."""

import json
import re
from collections import Counter

import pytest

from penpaper_print import build, make
from penpaper_print.cli import penpaper
from penpaper_print.formats.files import Folder
from penpaper_print.studio.form_values import form_of
from tests.support import page_texts, reader, refusal

ROSTER = "Name,Group\nAda,red\nRui,blue\nZoë, Red\nMax,\n"
WORDS = [
    "otter",
    "heron",
    "badger",
    "beaver",
    "salmon",
    "willow",
    "rabbit",
    "falcon",
    "turtle",
    "spider",
    "fox",
    "pig",
    "duck",
]
CLUED = "{" + ", ".join(f"{word}: Clue {at}" for at, word in enumerate(WORDS)) + "}"
GROUPS = "{red: {difficulty: easy, pick: 4}, blue: {difficulty: hard}}"
SEARCH = f"{{puzzle: word-search, words: {CLUED}, groups: {GROUPS}}}"


def built(folder, *sections, roster=ROSTER, top="", **options):
    (folder / "class.csv").write_text(roster, encoding="utf-8")
    spec = f"seed: 1\nduplex: false\nroster: class.csv\n{top}\nsections:\n"
    (folder / "set.yaml").write_text(spec + "".join(f"  - {one}\n" for one in sections), encoding="utf-8")
    return build(folder / "set.yaml", folder, **options)


def class_of(count):
    return "".join(f"Pupil {chr(65 + at // 26)}{chr(97 + at % 26)}\n" for at in range(count))


def words_of(item):
    if item["kind"] == "crossword":
        return frozenset(clue["answer"] for clue in item["clues"])
    return frozenset([place["word"] for place in item.get("placements", ())] or item["words"])


def by_name(result):
    return {item["name"]: (item["text"], item["code"]) for item in result.manifest["items"]}


def test_a_group_has_its_own_options_and_only_the_key_tells(tmp_path):
    result = built(tmp_path, SEARCH)
    assert result.warnings == ()
    assert [
        (one.get("group"), one["difficulty"], len(words_of(one))) for one in result.manifest["items"]
    ] == [
        ("red", "easy", 4),
        ("blue", "hard", 13),
        ("Red", "easy", 4),
        (None, "medium", 13),
    ]
    sheets, key = page_texts(tmp_path / "set.pdf"), " ".join(page_texts(tmp_path / "set-solutions.pdf"))
    assert not {"red", "blue", "easy", "medium", "hard"} & set(" ".join(sheets).lower().split())
    assert all(text in key for text in ("Ada (red)", "Rui (blue)", "Easy", "Medium", "Hard"))


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ("difficulty: easy", False),
        ("difficulty: easy, show_difficulty: true", True),
        ("difficulty: [easy, hard]", True),
    ],
)
def test_one_level_for_a_whole_class_is_only_in_the_key(tmp_path, keys, shown):
    built(tmp_path, f"{{puzzle: maze, {keys}}}")
    assert ("Easy" in page_texts(tmp_path / "set.pdf")[0]) is shown
    assert "Easy" in page_texts(tmp_path / "set-solutions.pdf")[0]


@pytest.mark.parametrize("is_locked", [True, False])
def test_moving_a_pupil_changes_nobody_elses_sheet(tmp_path, is_locked):
    before = by_name(built(tmp_path, SEARCH))
    if not is_locked:
        (tmp_path / "set.lock").unlink()
    after = by_name(built(tmp_path, SEARCH, roster=ROSTER.replace("Ada,red", "Ada,blue")))
    assert [name for name in before if before[name] != after[name]] == ["Ada"]
    assert by_name(built(tmp_path, SEARCH))["Ada"][0] == before["Ada"][0]


def test_editing_a_group_changes_only_its_sheets_and_renaming_it_none(tmp_path):
    before = by_name(built(tmp_path, SEARCH))
    edited = SEARCH.replace("pick: 4", "pick: 5")
    after = by_name(built(tmp_path, edited))
    assert [name for name in before if before[name] != after[name]] == ["Ada", "Zoë"]
    assert (
        by_name(built(tmp_path, edited.replace("blue", "owls"), roster=ROSTER.replace("blue", "owls")))
        == after
    )


def test_a_group_may_have_its_own_words_and_count(tmp_path):
    groups = "{red: {words: [cat, dog, hen], count: 2}, blue: {lists: {Sea: [crab, seal]}}}"
    items = built(tmp_path, f"{{puzzle: word-search, topic: space, groups: {groups}}}").manifest["items"]
    assert [(one["name"], one["number"], words_of(one)) for one in items[:3]] == [
        ("Ada", 1, {"cat", "dog", "hen"}),
        ("Ada", 2, {"cat", "dog", "hen"}),
        ("Rui", 1, {"crab", "seal"}),
    ]


def test_the_same_puzzles_are_shared_within_a_group(tmp_path):
    texts = {
        name: text for name, (text, _) in by_name(built(tmp_path, SEARCH, top="same_puzzles: true")).items()
    }
    assert texts["Ada"] == texts["Zoë"] and len(set(texts.values())) == 3
    assert "blue" in " ".join(page_texts(tmp_path / "set-solutions.pdf"))


@pytest.mark.parametrize(
    "layout", ["%s", "{share_page: true, sections: [%s, {puzzle: maze, size: 5, instructions: false}]}"]
)
def test_one_group_has_large_print(tmp_path, layout):
    built(
        tmp_path,
        layout % "{puzzle: word-scramble, words: [otter, heron], groups: {red: {large_print: true}}}",
    )

    def size_of_rules(page):
        sizes = []
        page.extract_text(
            visitor_text=lambda text, _, tm, font, size: sizes.append((len(text), size * tm[0]))
        )
        return max(sizes)[1]

    ada, rui, *_ = map(size_of_rules, reader(tmp_path / "set.pdf").pages)
    assert ada >= 18 > rui


def test_groups_that_only_the_spec_or_the_roster_has_are_warned_of_once(tmp_path):
    maze = "{puzzle: maze, groups: {red: , bleu: {difficulty: hard}}}"
    first, second = map(str, built(tmp_path, maze, maze).warnings)
    assert "no pupil is in the group 'bleu'; the roster has 'red' and 'blue'" in first
    assert "no section's `groups` has 'blue'" in second and "Rui" in second
    assert "`Name` and `Group`" in str(built(tmp_path, maze, maze, roster="Ada\nRui\n").warnings[0])


@pytest.mark.parametrize(
    ("groups", "message"),
    [
        ("[red, blue]", "write each group with its keys"),
        ("{red: easy}", "write each group with its keys"),
        ("{red: {}, Red: {}}", "one group|twice|same key"),
        ("{red: {dificulty: easy}}", r"groups\.red\.dificulty: unknown key.*difficulty"),
        ("{red: {size: 5}}", r"groups\.red\.size"),
        ("{red: {title: Low}}", "the same for every group"),
        ("{red: {size: 4, difficulty: expert}}", r"groups\.red\.difficulty: there is no expert"),
    ],
)
def test_a_mistake_in_a_group_is_named(tmp_path, groups, message):
    assert re.search(message, refusal(built, tmp_path, f"{{puzzle: sudoku, groups: {groups}}}"))


def test_groups_as_text_as_a_flag_gives_them(tmp_path):
    typed = form_of(f"sections: [{SEARCH}]", Folder)["sections"][0]["values"]["groups"]
    (tmp_path / "class.csv").write_text(ROSTER, encoding="utf-8")
    make("word-search", tmp_path / "a.pdf", roster=str(tmp_path / "class.csv"), groups=typed, seed=1)
    assert "Rui (blue) Hard" in " ".join(page_texts(tmp_path / "a-solutions.pdf"))


def test_a_pupil_has_the_same_words_in_every_section(tmp_path):
    sections = [f"{{puzzle: {kind}, words: {CLUED}, pick: 3}}" for kind in ("word-search", "crossword")]
    sections.append(f"{{puzzle: word-scramble, words: {CLUED}, pick: 5}}")

    def picks(result):
        items = list(map(words_of, result.manifest["items"]))
        assert result.warnings == ()
        assert items[::3] == items[1::3] and all(few < more for few, more in zip(items[::3], items[2::3]))
        return items[::3]

    first = picks(built(tmp_path, *sections, roster=class_of(12)))
    assert len(set(first)) > 8
    locked = json.loads((tmp_path / "set.lock").read_text(encoding="utf-8"))["sections"][0]["puzzles"]
    redrawn = [at for at, puzzle in enumerate(locked, 1) if puzzle.get("draw")]
    assert redrawn, "some picks of these words can't cross"
    spec = str(tmp_path / "set.yaml")
    penpaper.main(["reroll", spec, f"word-search-1-copy{redrawn[0]}"], standalone_mode=False)
    assert picks(build(spec, tmp_path)) == first


def test_a_small_crossword_repeats_as_seldom_as_it_can(tmp_path):
    crossword = "{puzzle: crossword, words: {cat: A, tiger: B, rabbit: C, dog: D, mouse: E}}"
    result = built(tmp_path, crossword, roster=class_of(30))
    uses = Counter(item["solution"] for item in result.manifest["items"])
    assert 1 < len(uses) < 30 and max(uses.values()) - min(uses.values()) <= 1
    (warning,) = result.warnings
    assert f"only {len(uses)} different puzzles" in str(warning)
    key = " ".join(page_texts(tmp_path / "set-solutions.pdf"))
    assert all(f"{item['code']} {item['name']}" in key for item in result.manifest["items"])


def test_no_pupil_has_one_puzzle_twice(tmp_path):
    assert "different puzzle" in refusal(
        built, tmp_path, "{puzzle: crossword, count: 9, words: {at: A, to: B}}"
    )


def test_bingo_cards_of_several_pupils_share_a_page(tmp_path):
    items = built(tmp_path, "{puzzle: bingo, per_page: 4}", roster=class_of(10)).manifest["items"]
    pages = page_texts(tmp_path / "set.pdf")
    assert [item["page"] for item in items] == [1] * 4 + [2] * 4 + [3] * 2 and len(pages) == 3
    assert all(item["name"] in pages[item["page"] - 1] for item in items)


def test_bingo_cards_follow_the_packs_and_have_blank_backs(tmp_path):
    spec = tmp_path / "set.yaml"
    spec.write_text("copies: 3\nsections: [{puzzle: bingo, per_page: 2}, {puzzle: maze}]", encoding="utf-8")
    items = build(spec, tmp_path).manifest["items"]
    assert [item["page"] for item in items] == [7, 1, 7, 3, 9, 5]
    assert page_texts(tmp_path / "set.pdf")[7] == ""


def test_groups_with_other_bingo_calls_have_a_list_each(tmp_path):
    built(
        tmp_path,
        "{puzzle: bingo, groups: {red: {numbers: 12}, blue: {}}}",
        roster=ROSTER.replace("Max,\n", ""),
    )
    red, blue = page_texts(tmp_path / "set-solutions.pdf")
    assert "(red)" in red and "(blue)" in blue and "75" in blue and "75" not in red


def test_no_two_bingo_calls_have_one_answer(tmp_path):
    sums = ["12: 3x4", "12: 2x6", "half: 0.5", "1/2: 0.5", *(f"{5 * n}: {n}x5" for n in range(3, 9))]
    twice, unclear = built(tmp_path, f"{{puzzle: bingo, words: {json.dumps(sums)}}}").warnings
    assert "used once" in str(twice) and "'1/2' and 'half' have one clue" in str(unclear)
    (calls,) = page_texts(tmp_path / "set-solutions.pdf")
    assert (
        "3x4 (answer: 12)" in " ".join(calls.split())
        and "half" in calls
        and "2x6" not in calls
        and "0.5" not in calls
    )


@pytest.mark.parametrize(("top", "is_short"), [("copies: 1", False), ("theme: playful", False), ("", True)])
def test_children_are_told_of_rows_and_columns(tmp_path, top, is_short):
    kinds = ("tents", "binary", "futoshiki", "kakuro", "sudoku")
    sections = ", ".join(f"{{puzzle: {kind}, difficulty: easy, instructions: full}}" for kind in kinds)
    (tmp_path / "set.yaml").write_text(f"{top}\nhints: true\nsections: [{sections}]", encoding="utf-8")
    files = [file for file in build(tmp_path / "set.yaml", tmp_path).files if file.suffix == ".pdf"]
    text = " ".join(page for file in files for page in page_texts(file))
    assert bool(re.search(r"r\dc\d", text)) is is_short
    assert re.search(r"row \d, column \d", text)
