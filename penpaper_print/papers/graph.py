"""Graph paper: squares, with a heavier line every few."""

from pydantic import Field

from ..drawing.figure import Figure
from ..drawing.shapes import Lines
from ..kinds.base import PaperKind
from ..rulings.paper import PaperOptions, Spacing, whole_cells


class GraphOptions(PaperOptions):
    spacing: Spacing = Field(5, description="The side of a square.")
    every: int = Field(0, ge=0, le=50, description="Make every so-many-th line heavier; 0 for none.")


class Graph(PaperKind[GraphOptions]):
    title = "Graph Paper"
    summary = "Squares at an exact size, with heavier lines if you like."
    options = GraphOptions
    aliases = ("squared", "grid", "quad")

    def rule(self, options: GraphOptions, width: float, height: float, type_size: float) -> Figure:
        step, every = options.spacing, options.every
        columns, rows = (whole_cells(room, step, every or 1) for room in (width, height))
        width, height = columns * step, rows * step

        def lines(stride: int, heavy: bool) -> Lines:
            upright = [(x * step, 0.0, x * step, height) for x in range(0, columns + 1, stride)]
            level = [(0.0, y * step, width, y * step) for y in range(0, rows + 1, stride)]
            return Lines((*upright, *level), options.pen(heavy))

        return Figure(width, height, (lines(1, False), lines(every, True)) if every else (lines(1, False),))


KIND = Graph()
