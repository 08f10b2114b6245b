import pytest

from penpaper_print.core.rng import Rng
from penpaper_print.families.games.bitboard import bitboard
from penpaper_print.kinds.games.dots.problems import EXAMPLE, KIND
from penpaper_print.kinds.games.dots.problems.problem import Problem, parse
from penpaper_print.kinds.games.dots.problems.saving import Saving
from penpaper_print.kinds.games.dots.problems.search import Search
from penpaper_print.kinds.games.dots.problems.telling import account
from penpaper_print.kinds.games.dots.sheet import DotsOptions
from tests.conftest import SWEEP
from tests.plain_dots import (
    PASS,
    captures_at,
    falls,
    gain,
    least_loss,
    named,
    played,
    problem_cells,
    saving_moves,
)
from tests.plain_games import cells_of, dots_first_moves
from tests.support import refusal


def plain_answers(text, moves):
    return sorted(f"{x},{y}" for x, y in dots_first_moves(cells_of(text.split()[1]), moves))


def made(grade, index=0, seed=0):
    puzzle = KIND.generate(KIND.options(size="7"), grade, Rng("dots", seed), index)
    problem, cells = parse(puzzle.text), problem_cells(puzzle.text)
    first = tuple(map(int, puzzle.solution.split(",")))
    assert puzzle.difficulty == grade
    return puzzle, problem, cells, first, account(problem, problem.points.bit(*first))


def places(problem, line):
    return [problem.points.xy(move) if move else PASS for move in line]


def check_what_is_said(cells, first, moves, told):
    """Each sentence on another defence or on a mistake."""
    after = played(cells, [first])[0]
    for key, values in told.others:
        values = dict(values)
        at = {name: named(cells, value) for name, value in values.items() if isinstance(value, str)}
        if key.startswith("dots.if-"):
            for reply in values["tries"].parts:
                end, (won, _) = played(after, [named(cells, reply), at["point"]], "O")
                if "count" in values:
                    assert won == values["count"]
                else:
                    assert captures_at(end) == {named(cells, name) for name in values["threats"].parts}
                    assert least_loss(end, 1) is not None
        elif key == "dots.not-closed":
            assert (
                played(cells, [at["point"]])[1][0] == 0 < played(cells, [at["point"], PASS, at["gap"]])[1][0]
            )
        elif key.startswith("dots.not-"):
            end, (_, lost) = played(cells, [at["point"], at["reply"]])
            assert lost == values.get("count", 0) and not any(dots_first_moves(end, moves - 1))
    assert told.others[-1].key.startswith("dots.not-")


@pytest.mark.parametrize(("grade", "moves", "count"), [("easy", 1, 10), ("medium", 2, 5)])
def test_a_problem_has_one_first_move_and_its_solution_is_true(grade, moves, count):
    for seed in range(count):
        puzzle, problem, cells, first, told = made(grade, seed=seed)
        assert plain_answers(puzzle.text, moves) == [puzzle.solution]
        check_what_is_said(cells, first, moves, told)
        if moves == 2:
            assert not plain_answers(puzzle.text, 1)
            shown = played(cells, places(problem, told.line))[1][0]
            best = [dict(dict(one.values)["loss"].values) for one in told.others if ".best-" in one.key]
            assert least_loss(played(cells, [first])[0], 1) == (best[0]["count"] if best else shown)


@pytest.mark.parametrize(("index", "theme"), [(1, "quiet"), (4, "forcing"), *[(3, "sacrifice")] * SWEEP])
def test_hard_problems_take_their_themes_in_turn(index, theme):
    puzzle, problem, cells, first, told = made("hard", index)
    assert plain_answers(puzzle.text, 3) == [puzzle.solution] and not plain_answers(puzzle.text, 2)
    assert (not captures_at(played(cells, [first])[0])) == (theme == "quiet")
    won, lost = played(cells, places(problem, told.line))[1]
    assert len(told.line) == 5 and won > lost and bool(lost) == (theme == "sacrifice")
    check_what_is_said(cells, first, 3, told)
    if theme == "sacrifice":
        assert least_loss(played(cells, [first])[0], 2) > 0


def test_one_move_saves_the_group_and_another_fails_only_at_the_third():
    puzzle, problem, cells, first, told = made("hard", 2)
    dot = problem.points.places(problem.group)[0]
    assert puzzle.text.startswith("moves=3 goal=save ") and KIND.canonical(puzzle.text) == puzzle.text
    assert falls(cells, dot, 2) and saving_moves(cells, dot, 3) == [first]
    trap = Saving(problem).mistake(told.line[0])
    assert not falls(played(cells, places(problem, trap[:1]))[0], dot, 2)
    assert played(cells, places(problem, trap))[0][dot] == "#"


def test_saving_agrees_with_trying_everything_on_random_positions():
    rng, points, threatened = Rng("saving"), bitboard(5, 5), 0
    while threatened < 15:
        others = rng.shuffled(points.places(points.all ^ points.bit(2, 2)))
        black, white = points.mask([(2, 2), *others[:5]]), points.mask(others[5:14])
        if Search(points).enclosure(black, white) or Search(points).enclosure(white, black):
            continue
        group = points.flood(points.bit(2, 2), black)
        play = Saving(problem := Problem(points, (black, white, points.all ^ black ^ white), 2, group))
        cells = problem_cells(str(problem))
        assert play.is_threatened() == falls(cells, (2, 2), 2), problem
        if play.is_threatened():
            threatened += 1
            assert set(places(problem, play.first_moves(2))) == set(saving_moves(cells, (2, 2), 2)), problem


def test_the_best_defence_is_the_one_that_loses_least():
    text = "moves=3 ......../..OXOOX./..XXOXOO/.OOOXXX./.XXXOOX./..XOO.O./.O.X..../........"
    steps, cells = KIND.solve(text, explain=True).steps, problem_cells(text)
    assert "captures 3 dots" in steps[4] and "play move 2 at a6, which loses 1 dot." in " ".join(steps)
    assert gain(played(cells, [named(cells, "b7"), named(cells, "a6")])[0], 2) == 1


@pytest.mark.parametrize(
    ("game", "said"),
    [
        ({}, "chains houses passing"),
        ({"rules": "tournament", "board": "torus"}, "passing recapture torus"),
    ],
)
def test_the_rules_that_differ_from_the_games_are_named(game, said):
    keys = [one.key for one in KIND.unlike_game(KIND.options(), DotsOptions(**game))]
    assert keys == [f"dots.unlike-{rule}" for rule in said.split()]


def test_the_search_agrees_with_trying_everything_on_random_positions():
    rng, points, wins = Rng("positions"), bitboard(5, 5), 0
    search = Search(points)
    for _ in range(150):
        places = rng.shuffled(points.places(points.all))
        inner = [place for place in places[7:] if not points.bit(*place) & points.edge]
        black, white = points.mask(places[:7]), points.mask(inner[:4] + places[-2:])
        if search.enclosure(black, white) or search.enclosure(white, black):
            continue
        problem = Problem(points, (black, white, points.all ^ black ^ white), 2)
        found = sorted("{},{}".format(*points.xy(move)) for move in search.first_moves(problem.stones, 2))
        assert found == plain_answers(str(problem), 2), problem
        wins += bool(found)
    assert wins > 10


def test_solve_counts_first_moves():
    assert KIND.solve(EXAMPLE).solution == "2,2"
    assert KIND.solve(EXAMPLE.replace("=2", "=1")).solutions == 0
    assert KIND.solve("moves=1 .X.X./XO.OX/.X.X./XO.../.X...").solutions == 2
    assert KIND.solve("moves=1 goal=save group=1,1 .O./OX./.O.").solution == "2,1"
    assert "does not threaten" in KIND.solve("moves=1 goal=save group=1,1 .O./OX./...").trouble


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (".X./XO./.X.", "moves=1, 2 or 3"),
        ("moves=1 .X./XOX/.X.", "b2 is already inside"),
        ("moves=1 .X./XO/.X.", "one length"),
        ("moves=1 .X./XQ./.X.", "'Q'"),
        ("moves=1 goal=save .O./OX./.O.", "group=2,1"),
        ("moves=1 goal=win .O./OX./.O.", "capture or save"),
        ("moves=1 goal=save group=1,0 .O./OX./.O.", "no black dot"),
    ],
)
def test_a_mistake_is_named(text, cause):
    assert cause in refusal(KIND.solve, text)
