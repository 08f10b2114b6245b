"""Whole jobs through the real command, start-up included."""

import shlex
import shutil
import statistics
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from penpaper_print.core.shipped import BOOKS
from penpaper_print.text.languages import ENGLISH, worded

from .measure import MISSING, PENPAPER, Cost, median, met, number, peer, run, table
from .peers import TATHAM
from .studio import seconds_to_redraw

Rows = Iterator[list[str]]
_RUNS, _CHANGES = 3, 5
_EACH = 24
_MIXED = [TATHAM[row] for row in (1, 3, 4, 7)]
_EXAMPLES = (
    ("large-print-word-search", "100 large-print word searches from a spreadsheet", 10),
    ("sudoku-volume-2", "200 sudokus that avoid another volume's", 0),
    ("activity-book", "A picture book of over 100 pages", 15),
    ("puzzle-a-day", "365 pages of three puzzles", 0),
    ("puzzle-corner", "A newsletter's puzzle corner", 0),
)
WORDS = (
    "otter, heron, badger, beaver, salmon, willow, rabbit, falcon, turtle, spider, "
    "weasel, walrus, lizard, donkey, parrot, monkey, beetle, pigeon, squirrel, hedgehog"
)
PACKS = f"""roster: class.csv
sections:
  - puzzle: word-search
    words: [{WORDS}]
    groups: &groups {{red: {{difficulty: easy, pick: 8}}, blue: {{pick: 12}}, green: {{difficulty: hard}}}}
  - {{puzzle: word-scramble, words: [{WORDS}], groups: *groups}}
  - {{puzzle: crossword, topic: animals, pick: 12, groups: *groups}}
  - {{puzzle: arithmetic, groups: &levels {{red: {{difficulty: easy}}, green: {{difficulty: hard}}}}}}
  - {{puzzle: maze, groups: *levels}}
"""
_LONG_BOOKS = {
    "all sudoku": "page: 6x9\nsolutions_per_page: 6\n"
    "sections: [{puzzle: sudoku, count: 450, difficulty: easy, per_page: 2}]",
    "word searches, mazes and sudoku": "sections: [{puzzle: word-search, topic: adults, count: 120, per_page: 1}, "
    "{puzzle: maze, count: 60, per_page: 1}, {puzzle: sudoku, count: 160, per_page: 2}]",
}
_ANY_LANGUAGE = """hints: true
sections:
  - {puzzle: sudoku, count: 30, difficulty: [easy, medium, hard]}
  - {puzzle: slitherlink, count: 20}
  - {puzzle: word-search, count: 20}
  - {puzzle: crossword, count: 10}
  - {puzzle: cryptogram, count: 10}
  - {puzzle: arithmetic, count: 10}
  - {game: dots}
"""


def _row(job: str, value: float, unit: str, most: float) -> list[str]:
    return [job, f"{number(value)} {unit}", f"at most {most} {unit}", met(value <= most)]


def _build(folder: Path, spec: str, jobs: int, runs: int = 1, fresh: bool = True) -> Cost:
    (folder / "book.yaml").write_text(f"title: Benchmark\nseed: 1\n{spec}", encoding="utf-8")
    costs = []
    for _ in range(runs):
        if fresh:
            (folder / "book.lock").unlink(missing_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as output:
            costs.append(run(*PENPAPER, "build", "book.yaml", "-o", output, "--jobs", jobs, folder=folder))
    return median(costs)


def _sudokus(count: int, grade: str) -> str:
    return f"sections: [{{puzzle: sudoku, count: {count}, difficulty: {grade}, per_page: 6}}]"


def _make(folder: Path, words: str) -> Cost:
    return median(
        run(*PENPAPER, "make", *words.split(), "-o", "made.pdf", folder=folder) for _ in range(_RUNS)
    )


def _start(folder: Path) -> Rows:
    yield _row("`penpaper --help`", median(run(*PENPAPER, "--help") for _ in range(7)).wall * 1000, "ms", 150)
    yield _row("One sudoku sheet", _make(folder, "sudoku --seed 1").wall, "s", 0.7)
    yield _row("A pad of 500 tic-tac-toe sheets", _make(folder, "tic-tac-toe --pages 500").wall, "s", 1)
    yield _row("The pad's file", (folder / "made.pdf").stat().st_size / 1000, "KB", 500)


def _pads(folder: Path) -> Rows:
    for job, words in (
        ("A pad of 1,000 Sequencium sheets", "sequencium --pages 1000"),
        ("A pad of 1,000 racetrack sheets, all of one track", "racetrack --pages 1000"),
        ("A pad of 1,000 different racetracks, each with its par", "racetrack --count 1000 --solutions none"),
        ("A pad of 1,000 different Col maps", "col-map --count 1000 --per-page 1"),
    ):
        yield _row(job, _make(folder, f"{words} --seed 1").wall, "s", 3)


def _mixed(folder: Path) -> Rows:
    sections = "".join(
        f"  - {{puzzle: {kind}, size: {size}, difficulty: {grade}, count: {_EACH}, per_page: 6}}\n"
        for kind, size, grade, _, _ in _MIXED
    )
    ours = _build(folder, f"sections:\n{sections}", 1, _RUNS).cpu
    job = "96 puzzles of four kinds with solutions, CPU time"
    programs, gs = [peer(f"sgt-{row[3]}") for row in _MIXED], peer("gs")
    if not gs or not all(programs):
        yield [job, f"{number(ours)} s", f"Tatham's programs or Ghostscript {MISSING}", ""]
        return
    printing = "; ".join(
        f"{shlex.quote(str(path))} --generate {_EACH} --print 2x3 --with-solutions {row[4]}"
        for path, row in zip(programs, _MIXED)
    )
    # With a plain `-`, Ghostscript would read a byte at a time.
    pipe = f"({printing}) | {shlex.quote(gs)} -q -dBATCH -dNOPAUSE -sDEVICE=pdfwrite -o peer.pdf -_"
    theirs = median(run("sh", "-c", pipe, folder=folder) for _ in range(_RUNS)).cpu
    figure = f"{number(ours)} s, {number(ours / theirs)} times"
    yield [
        job,
        figure,
        f"at most 2 times Tatham and Ghostscript's {number(theirs)} s",
        met(ours <= 2 * theirs),
    ]


def _everyday(folder: Path) -> Rows:
    book = _build(folder, _sudokus(100, "medium"), 2, _RUNS)
    yield _row("100 medium sudokus with solutions, two workers", book.wall, "s", 5)
    yield _row("Their memory", book.megabytes, "MB", 150)
    (folder / "class.txt").write_text("".join(f"Pupil {at}\n" for at in range(1, 31)), encoding="utf-8")
    spec = f"roster: class.txt\nsolutions: separate\nsections: [{{puzzle: word-search, words: [{WORDS}]}}]"
    yield _row("30 named word searches of 20 words, with key", _build(folder, spec, 2, _RUNS).wall, "s", 1)
    pupils = "".join(f"Pupil {at},{('red', 'blue', 'green')[at % 3]}\n" for at in range(1, 31))
    (folder / "class.csv").write_text(f"Name,Group\n{pupils}", encoding="utf-8")
    yield _row("30 named packs of five sheets with their key", _build(folder, PACKS, 2, _RUNS).wall, "s", 4)


def _studio(folder: Path) -> Rows:
    lists = ("frog, toad, newt", *(WORDS.rsplit(",", left_out)[0] for left_out in range(_CHANGES, 0, -1)))
    texts = [f"sections: [{{puzzle: word-search, words: [{words}]}}]" for words in lists]
    yield _row("A handout's first page, after a word is added", seconds_to_redraw(folder, texts)[0], "s", 0.5)
    for name, spec in _LONG_BOOKS.items():
        texts = [f"title: Edit {at}\n{spec}" for at in range(_CHANGES + 1)]
        seconds, pages = seconds_to_redraw(folder, texts, 150)
        yield _row(f"Page 150 of {pages}, {name}, after the title changes", seconds, "s", 0.5)


def _long_books(folder: Path) -> Rows:
    short, long = (_build(folder, _sudokus(count, "easy"), 1, _RUNS) for count in (1000, 10_000))
    job = f"10,000 easy sudokus ({number(long.cpu)} s of CPU) against 1,000"
    yield _row(job, long.cpu / short.cpu, "times", 11)
    yield _row("Their memory", long.megabytes, "MB", 500)


def _workers(folder: Path) -> Rows:
    spec = _sudokus(2000, "hard")
    # In turns, so that a slow spell of the machine does not fall on one side alone.
    walls = [_build(folder, spec, jobs).wall for jobs in (1, 2) * _RUNS]
    one, two = statistics.median(walls[::2]), statistics.median(walls[1::2])
    job = f"2,000 hard sudokus: two workers ({number(two)} s) against one"
    yield [job, f"{one / two:.2f} times as fast", "at least 1.7", met(one / two >= 1.7)]
    yield [
        "The same again from the lock file",
        f"{number(_build(folder, spec, 2, fresh=False).wall)} s",
        "",
        "",
    ]


def _examples(folder: Path) -> Rows:
    shutil.copytree(BOOKS, folder, dirs_exist_ok=True)
    for name, job, most in _EXAMPLES:
        costs = []
        for _ in range(_RUNS):
            (folder / f"{name}.lock").unlink(missing_ok=True)
            costs.append(run(*PENPAPER, "build", f"{name}.yaml", "--jobs", 2, folder=folder))
        wall = median(costs).wall
        yield _row(job, wall, "s", most) if most else [job, f"{number(wall)} s", "", ""]
        if name == "activity-book":
            yield _row("Its PDF", (folder / "output" / f"{name}.pdf").stat().st_size / 1e6, "MB", 10)


def _from_lock(folder: Path) -> Rows:
    def rebuilt(count: int) -> Cost:
        spec = f"page: 6x9\nsections: [{{puzzle: sudoku, count: {count}, difficulty: easy, per_page: 2}}]"
        _build(folder, f"solutions_per_page: 6\n{spec}", 2)
        return _build(folder, f"solutions_per_page: 6\n{spec}", 2, _RUNS, fresh=False)

    short, long = rebuilt(1500), rebuilt(4500)
    yield _row("1,000 pages of sudoku from a lock file", short.wall, "s", 10)
    yield _row("Their memory", short.megabytes, "MB", 500)
    yield _row("3,000 pages against 1,000", long.wall / short.wall, "times", 3.3)


def _languages(folder: Path) -> Rows:
    def seconds(language: str) -> float:
        return _build(folder, f"language: {language}\n{_ANY_LANGUAGE}", 1).cpu

    # In turns, so that a slow spell of the machine does not fall on one language alone.
    codes = [code for code in worded() if "-" not in code]
    rounds = [dict(zip(codes, map(seconds, codes))) for _ in range(_RUNS)]
    times = {code: statistics.median(one[code] for one in rounds) for code in codes}
    for code in (code for code in codes if code != ENGLISH):
        job = f"`{code}` against `en` ({number(times[ENGLISH])} s of CPU)"
        ratio = times[code] / times[ENGLISH]
        yield [job, f"{ratio:.2f} times", "at most 1.2 times", met(ratio <= 1.2)]


def _table(title: str, *jobs: Callable[[Path], Rows]) -> str:
    with tempfile.TemporaryDirectory() as folder:
        rows = [row for job in jobs for row in job(Path(folder))]
    return table(title, ["job", "figure", "target", "met"], rows)


def jobs() -> str:
    return _table("Whole jobs", _start, _mixed, _everyday)


def studio() -> str:
    return _table("The studio, from a change to its page", _studio)


def pads() -> str:
    return _table("Pads of game sheets", _pads)


def books() -> str:
    return _table("Example books, from nothing to every file", _examples, _from_lock)


def languages() -> str:
    return _table("A book of 100 mixed puzzles in each language", _languages)


def scale() -> str:
    return _table("Long books", _long_books, _workers)
