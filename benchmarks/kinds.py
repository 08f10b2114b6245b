"""Making one puzzle of every kind and grade, with the default options."""

from typing import Any

from penpaper_print import catalog
from penpaper_print.core.grades import EXPERT, GRADES

from .measure import generation, met, number, table

_SECONDS = 0.2
_LEAST = 24
_TARGETS = dict.fromkeys(GRADES, 250) | {EXPERT: 1000}


def kinds() -> str:
    rows = []
    for name in catalog.names("puzzle"):
        kind: Any = catalog.load("puzzle", name)
        grades = kind.difficulties_for(kind.options()) or [""]
        # A kind without grades stands in the first column.
        times = {grade or GRADES[0]: generation(name, grade, _SECONDS, _LEAST) for grade in grades}
        cells = [number(times[grade]) if grade in times else "" for grade in GRADES]
        rows.append([name, *cells, met(all(spent <= _TARGETS[grade] for grade, spent in times.items()))])
    header = ["kind", *(f"{grade} (at most {most:,})" for grade, most in _TARGETS.items()), "met"]
    return table("Every kind at its default size, ms a puzzle", header, rows)
