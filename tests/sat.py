"""A small front for a SAT solver, for models that are written from a puzzle's rules alone."""

from pysat.card import CardEnc
from pysat.formula import IDPool
from pysat.solvers import Solver


class Sat:
    def __init__(self):
        self.pool = IDPool()
        self.clauses = []

    def var(self, *name):
        return self.pool.id(name)

    def add(self, *literals):
        self.clauses.append(list(literals))

    def exactly(self, count, literals):
        literals = list(literals)
        if not 0 <= count <= len(literals):
            self.add(self.var("false"))
            self.add(-self.var("false"))
        elif literals:
            self.clauses += CardEnc.equals(literals, count, vpool=self.pool).clauses

    def solutions(self, shown, accept=lambda true: None, most=2):
        """Sets of true literals among `shown`. `accept` may return a clause that rules an assignment out."""
        shown, found = list(shown), []
        with Solver(name="cadical153", bootstrap_with=self.clauses) as solver:
            while len(found) < most and solver.solve():
                true = set(solver.get_model()) & set(shown)
                if (clause := accept(true)) is None:
                    found.append(true)
                    clause = [-literal if literal in true else literal for literal in shown]
                solver.add_clause(clause)
        return found
