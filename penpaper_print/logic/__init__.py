"""What logic puzzles share: rules over candidates, a stepwise solver and a complete search."""

from . import compiled

__path__[:0] = compiled.search_path()
