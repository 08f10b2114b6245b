"""The one error class, and the problems that it carries."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Problem:
    """A cause and its remedy, with the place where the user can mend it."""

    message: str
    file: str = ""
    line: int | None = None
    key: str = ""

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.file and self.line else self.file
        return ": ".join(part for part in (place, self.key, self.message) if part)


@dataclass(frozen=True)
class Place:
    """Where something stands in a user's file."""

    file: str = ""
    line: int | None = None
    key: str = ""

    def problem(self, message: str) -> Problem:
        return Problem(message, self.file, self.line, self.key)

    def claim(self, problem: Problem) -> Problem:
        """Put a problem here, unless it already knows its file."""
        if problem.file:
            return problem
        key = ".".join(part for part in (self.key, problem.key) if part)
        return replace(problem, file=self.file, line=problem.line or self.line, key=key)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Give this place to any error from within that has none."""
        try:
            yield
        except PenpaperError as error:
            raise PenpaperError(*map(self.claim, error.problems)) from None


class PenpaperError(ValueError):
    """Bad input. `problems` holds every mistake that was found."""

    def __init__(self, *problems: Problem | str) -> None:
        self.problems = tuple(dict.fromkeys(Problem(p) if isinstance(p, str) else p for p in problems))
        super().__init__(*self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))
