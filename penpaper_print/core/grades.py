"""The difficulties, easiest first."""

EASY, MEDIUM, HARD, EXPERT = GRADES = ("easy", "medium", "hard", "expert")

BEYOND = "beyond"
"""One solution, but our techniques do not reach it."""
BEYOND_RATING = 11.0


def rank(grade: str) -> int:
    """1 for easy, up to 5 for beyond."""
    return (*GRADES, BEYOND).index(grade) + 1
