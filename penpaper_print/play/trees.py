"""Two-player games as trees of immutable positions, and their exact values."""

from collections.abc import Hashable, Sequence
from typing import Generic, Protocol, Self, TypeVar

from ..core.errors import PenpaperError

Move = TypeVar("Move")
WIN, DRAW, LOSS = 1, 0, -1


class Position(Hashable, Protocol[Move]):
    @property
    def mover(self) -> int:
        """0 or 1. The same player may move twice in a row."""

    def moves(self) -> Sequence[Move]:
        """The legal moves; none once the game is over."""

    def after(self, move: Move) -> Self: ...

    def winner(self) -> int | None:
        """Who has won a finished game; None for a draw."""


class TooDeep(PenpaperError):
    def __init__(self, *_: object) -> None:
        super().__init__("this position is too open to search to the end; use one with fewer moves left")


class Oracle(Generic[Move]):
    """Perfect play by complete search. It remembers positions, and looks at no more than `budget`."""

    def __init__(self, budget: int = 500_000) -> None:
        self.budget = budget
        self._values: dict[Position[Move], int] = {}

    def value(self, position: Position[Move]) -> int:
        """WIN, DRAW or LOSS for the player to move."""
        if (known := self._values.get(position)) is not None:
            return known
        if len(self._values) >= self.budget:
            raise TooDeep
        best = LOSS
        if moves := position.moves():
            for move in moves:
                best = max(best, self.value_of(position, move))
                if best == WIN:
                    break
        elif (winner := position.winner()) != 1 - position.mover:
            best = DRAW if winner is None else WIN
        self._values[position] = best
        return best

    def value_of(self, position: Position[Move], move: Move) -> int:
        following = position.after(move)
        value = self.value(following)
        return value if following.mover == position.mover else -value

    def winning_moves(self, position: Position[Move]) -> list[Move]:
        return [move for move in position.moves() if self.value_of(position, move) == WIN]
