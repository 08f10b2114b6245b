import bisect
import json
import statistics
from itertools import product
from math import isqrt

import pytest

import penpaper_print
from penpaper_print.core.grades import GRADES
from penpaper_print.logic import solver
from penpaper_print.logic.rules import solved
from penpaper_print.puzzles.sudoku import KIND
from tests.sat import Sat
from tests.support import refusal

SYMBOLS = "123456789ABCDEFG"


def sat_solutions(text):
    size = isqrt(len(text))
    high = max(n for n in range(1, isqrt(size) + 1) if size % n == 0)
    sat, span = Sat(), range(size)
    for one, other in product(span, span):
        top, left = one // high * high, one % high * (size // high)
        sat.exactly(1, (sat.var(one, other, d) for d in span))
        sat.exactly(1, (sat.var(one, c, other) for c in span))
        sat.exactly(1, (sat.var(r, one, other) for r in span))
        sat.exactly(1, (sat.var(top + r, left + c, other) for r in range(high) for c in range(size // high)))
        if (given := text[one * size + other]) != ".":
            sat.add(sat.var(one, other, SYMBOLS.index(given)))
    places = list(product(span, span, span))
    found = sat.solutions(sat.var(*place) for place in places)
    return ["".join(SYMBOLS[d] for r, c, d in places if sat.var(r, c, d) in true) for true in found]


def made(**options):
    return penpaper_print.make("sudoku", seed=1, **options).manifest["items"]


@pytest.mark.parametrize("grade", GRADES)
def test_each_has_one_solution_and_needs_the_techniques_of_its_grade(grade):
    for item in made(count=6, difficulty=grade):
        assert sat_solutions(item["text"]) == [item["solution"]]
        for ceiling in GRADES:
            model, domains = KIND.model(KIND.parse(item["text"]))
            solver.deduce(model, domains, ceiling)
            assert solved(domains) == (GRADES.index(ceiling) >= GRADES.index(grade))


def test_no_step_cuts_a_true_digit():
    used = set()
    for item in made(count=60, difficulty=["hard", "expert"]):
        for step in KIND.steps(KIND.parse(item["text"])):
            used.add(step.technique.name)
            assert not any(lost >> int(item["solution"][cell]) & 1 for cell, lost in step.cuts), step
    assert used >= {
        "locked candidates",
        "naked pair",
        "hidden pair",
        "x-wing",
        "xy-wing",
        "xyz-wing",
        "chain",
    }


def test_clues_are_symmetric_unless_asked_otherwise():
    def symmetric(item):
        pattern = [cell == "." for cell in item["text"]]
        return pattern == pattern[::-1]

    assert all(map(symmetric, made(count=8, difficulty=GRADES)))
    assert not any(map(symmetric, made(count=3, symmetry="none")))


def test_an_expert_of_size_four_is_refused_with_what_exists():
    assert "no expert sudoku of size 4; use easy" in refusal(made, size=4, difficulty="expert")


def test_counts_agree_with_public_puzzles(public_data, penpaper):
    path = public_data / "sudoku" / "counts.txt"
    expected = [line.split(":") for line in path.read_text().split()]
    verdicts = json.loads(penpaper("solve", "sudoku", path, "--json").stdout)
    assert [verdict["solutions"] for verdict in verdicts] == [min(2, int(row[1])) for row in expected]
    assert [v["solution"] for v in verdicts if v["solutions"] == 1] == [r[2] for r in expected if r[1] == "1"]


def test_ratings_rank_public_puzzles_as_sudoku_explainer_does(public_data):
    def ranks(values):
        ordered = sorted(values)
        return [bisect.bisect_left(ordered, value) + bisect.bisect_right(ordered, value) for value in values]

    path = public_data / "sudoku" / "rated.tsv"
    theirs = [float(line.split()[1]) for line in path.read_text().splitlines()]
    ours = [verdict.rating for verdict in penpaper_print.solve("sudoku", path)]
    assert statistics.correlation(ranks(ours), ranks(theirs)) >= 0.9
