import pytest

from penpaper_print.contract.base import Puzzle
from penpaper_print.core.rng import Rng
from penpaper_print.drawing.shapes import Label
from penpaper_print.kinds.games.copycat.problems import EXAMPLES, FILLED_EXAMPLES, KIND, solving
from penpaper_print.text.wording import english
from tests.plain_games import Copycat
from tests.support import refusal

SOURCE = "5x5 1,2 3,1 WNNEENESSSSWSSWWESSEWE"
LOOKS = {"easy": range(1, 3), "medium": range(3, 5), "hard": range(5, 8), "expert": range(8, 13)}
VARIANTS = [
    {},
    {"size": "4", "dots": "4"},
    {"size": "5x6", "fill": "true"},
    {"size": "5", "directions": "8", "fill": "true"},
    {"size": "9x7", "dots": "2", "directions": "8"},
]


def random_text(rng):
    """A legal game, or one with a letter changed."""
    size, compass = (
        rng.between(3, 5),
        rng.choice([["N", "E", "S", "W"], ["N", "E", "S", "W", "NE", "SE", "SW", "NW"]]),
    )
    dots = rng.sample([f"{x},{y}" for x in range(size) for y in range(size)], rng.between(1, 3))
    head = f"{size}x{size} {' '.join(dots)}"
    plain, letters = Copycat(head + " N"), []
    drawing = plain.start
    while len(letters) < 12 and (ways := [(to, way) for to in compass for way in plain.extend(drawing, to)]):
        letter, drawing = rng.choice(ways)
        letters.append(letter)
    letters += ["N", "E"][len(letters) :]
    if rng.chance(0.3):
        letters[rng.below(len(letters))] = rng.choice(compass)
    return f"{head} {(',' if len(compass) == 8 else '').join(letters)}"


def test_the_example_of_the_source_has_two_drawings():
    verdict = KIND.solve(SOURCE)
    assert verdict.solutions == 2
    assert "WNENESSSWWSEE NESSWSESW" in Copycat(SOURCE).solutions()
    assert all(drawing in verdict.trouble for drawing in Copycat(SOURCE).solutions())


def test_counts_agree_with_trying_every_way():
    rng, counts = Rng("counts"), set()
    for _ in range(300):
        text = random_text(rng)
        verdict, drawings = KIND.solve(text, explain=True), Copycat(text).solutions()
        assert verdict.solutions == min(2, len(drawings)), text
        assert verdict.solution == (drawings[0] if len(drawings) == 1 else None)
        if verdict.solution:
            assert KIND.draw_solution(Puzzle(text, verdict.solution), KIND.options()).shapes
        counts.add(verdict.solutions)
    assert counts == {0, 1, 2}


@pytest.mark.parametrize("grade", LOOKS)
@pytest.mark.parametrize("options", VARIANTS, ids=str)
def test_a_puzzle_has_one_drawing_real_choices_and_its_grades_look(grade, options):
    puzzle = KIND.generate(KIND.options(**options), grade, Rng("grades"), 0)
    plain = Copycat(puzzle.text)
    assert plain.solutions() == [puzzle.solution]
    assert len(plain.looks()) >= 3 and max(plain.looks()) in LOOKS[grade]
    assert "-" not in puzzle.solution
    assert bool(plain.comma) == ("directions" in options)
    assert (len(plain.letters) + len(plain.start) == plain.width * plain.height) == ("fill" in options)


@pytest.mark.parametrize("text", [*EXAMPLES.values(), *FILLED_EXAMPLES.values()])
def test_a_worked_example_has_one_drawing_and_a_slip_that_shows_at_once(text):
    plain = Copycat(text)
    assert len(plain.solutions()) == 1 and plain.looks()[0] == 1


def test_two_orders_that_draw_the_same_are_one_solution():
    verdict = KIND.solve("2x2 0,1 1,1 NN", explain=True)
    assert (verdict.solutions, verdict.solution) == (1, "N N")
    assert "same drawing" in verdict.steps[0]


def test_diagonals_may_not_cross():
    assert KIND.solve("2x2 0,1 1,1 NE,NW").solutions == 0
    assert KIND.solve("3x2 0,1 2,1 NE,N").solutions == 1


def test_the_solution_numbers_every_step_and_the_hint_is_true():
    puzzle = Puzzle(EXAMPLES[4], "ENW WSE")
    labels = [
        shape.text for shape in KIND.draw_solution(puzzle, KIND.options()).shapes if type(shape) is Label
    ]
    assert sorted(map(english, labels)) == [*"123456", "A", "B"]
    assert (
        english(KIND.hint(puzzle)) == "Letter 3 (N) goes to A. If B takes it, no path can take letter 4 (S)."
    )


def test_the_text_form_forgives_case_and_groups():
    assert KIND.canonical(" 5 X 5  1, 2 3,1 wnnee nesss swssw wesse we") == SOURCE


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("5x5 NESW", "not a Copycat"),
        ("5x5 5,0 NE", "off the 5x5 grid"),
        ("5x5 1,1 1,1 NE", "twice"),
        ("5x5 1,1 NXQ", "'X' is not a direction"),
        ("99x99 1,1 NE", "out of range"),
        ("5x5 1,1 2,2", "two letters"),
    ],
)
def test_a_mistake_is_named(text, cause):
    assert cause in refusal(KIND.solve, text)


def test_a_search_without_end_is_refused(monkeypatch):
    monkeypatch.setattr(solving, "STATES", 500)
    assert "too much open" in refusal(KIND.solve, "20x20 3,3 9,9 15,15 3,15 " + "NESW" * 5 + "N" * 80)
