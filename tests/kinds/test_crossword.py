import json
import re

import pytest

from penpaper_print import build, make
from penpaper_print.contract.base import Puzzle
from penpaper_print.kinds.words.crossword import KIND
from tests.support import page_texts, refusal, topic_words


def runs(rows):
    return sorted(
        run for line in (*rows, *map("".join, zip(*rows))) for run in line.split("#") if len(run) > 1
    )


def is_connected(rows):
    cells = {(x, y) for y, row in enumerate(rows) for x, letter in enumerate(row) if letter != "#"}
    for x, y in (reached := [cells.pop()]):
        near = cells & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
        cells -= near
        reached += near
    return not cells


def test_every_run_is_an_answer_and_the_grid_is_compact_and_connected():
    for item in make("crossword", seed=1, count=12, pick=20).manifest["items"]:
        rows = item["solution"].split("/")
        assert (
            runs(rows) == sorted(entry["answer"].upper() for entry in item["clues"])
            and len(item["clues"]) == 20
        )
        assert is_connected(rows) and item["text"] == re.sub(r"\w", ".", item["solution"])
        assert item["text"].count(".") > 0.33 * len(rows) * len(rows[0])


def test_phrases_take_only_their_letters():
    (item,) = make("crossword", words={"don't": "a", "ice cream": "b", "X-ray": "c", "tone": "d"}).manifest[
        "items"
    ]
    assert runs(item["solution"].split("/")) == ["DONT", "ICECREAM", "TONE", "XRAY"]


@pytest.mark.parametrize(
    ("words", "options", "cause"),
    [
        (["cat", "toad", "sky"], {}, "'sky' shares no letter"),
        (["ab", "ac", "ad"], {}, "can't cross the other answers"),
        (["cat", "tortoise"], {"size": 5}, "'tortoise' is longer than the grid; it needs `size: 8`"),
    ],
)
def test_an_answer_that_cannot_be_placed_is_named(words, options, cause):
    assert cause in refusal(make, "crossword", words=dict.fromkeys(words, "A clue"), **options)


@pytest.mark.parametrize("layout", ["book", "sheets"])
def test_forty_long_clues_are_whole_on_the_grids_page_or_facing_it(layout, tmp_path):
    answers = [word.text for word in (*topic_words("body"), *topic_words("food")) if len(word.text) < 7][:40]
    clues = {
        answer: f"Clue number {at} " + "goes on and on " * 5 + f"until end{at}."
        for at, answer in enumerate(answers)
    }
    result = make("crossword", tmp_path / "a.pdf", seed=1, words=clues, layout=layout, difficulty="hard")
    page = result.manifest["items"][0]["page"]
    spread = " ".join(page_texts(result.files[0])[page - 1 : page + 1])
    assert len(clues) == 40 and all(clue in spread for clue in clues.values())
    assert layout == "sheets" or page % 2 == 0


def test_ipuz_is_written_and_read_back(spec, tmp_path):
    written = build(spec("sections: [{puzzle: crossword, words: {cat: 'x < y & z', toad: Hops}}]"), tmp_path)
    path = tmp_path / "book-svg" / "crossword-1.ipuz"
    stored = json.loads(path.read_text(encoding="utf-8"))
    assert "x &lt; y &amp; z" in [clue for clues in stored["clues"].values() for _, clue in clues]
    (before,), (after,) = written.manifest["items"], make("crossword", from_=path).manifest["items"]
    assert after["solution"] == before["solution"]
    assert [entry["clue"] for entry in after["clues"]] == [entry["clue"] for entry in before["clues"]]


def test_another_programs_ipuz(spec):
    puzzle = {
        "kind": ["http://ipuz.org/crossword#1"],
        "puzzle": [[{"cell": 1}, "2"], [3, 0]],
        "solution": [["a", {"value": "T"}], ["N", "O"]],
        "clues": {
            "Across": [[1, "In <i>that</i> place"], {"number": "3", "clue": "Not yes"}],
            "Down:Down": [["1", "One"], [2, "Towards"]],
        },
    }
    (item,) = make("crossword", from_=spec(f"ipuz({json.dumps(puzzle)})", "a.ipuz")).manifest["items"]
    assert item["solution"] == "AT/NO" and item["clues"][0]["clue"] == "In that place"
    del puzzle["clues"]["Across"][1]
    assert "no clue for NO" in refusal(make, "crossword", from_=spec(json.dumps(puzzle), "a.ipuz"))


def test_a_gap_with_letters_all_round_is_marked():
    puzzle = Puzzle("", "ABC####/D#E####/FGHIJKL")
    shaded = [
        shape.points[0]
        for shape in KIND.draw_solution(puzzle, KIND.options()).shapes
        if getattr(shape, "fill", None)
    ]
    assert not hasattr(KIND.draw_solution(Puzzle("", "AB/C#"), KIND.options()).shapes[0], "fill")
    assert shaded == [pytest.approx((1.5, 1.3))]


def test_make_writes_ipuz(tmp_path):
    assert json.loads(make("crossword", tmp_path / "a.ipuz").files[0].read_text(encoding="utf-8"))["clues"][
        "Across"
    ]
    assert "only crosswords" in refusal(make, "maze", tmp_path / "b.ipuz")
