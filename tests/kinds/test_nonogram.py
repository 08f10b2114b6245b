import io
import re

from PIL import Image, ImageDraw

import penpaper_print
from penpaper_print.core.grades import GRADES
from penpaper_print.formats.files import UserFile
from penpaper_print.kinds.grids.nonogram import KIND, gallery, lines
from tests.conftest import SWEEP
from tests.kinds import grid_rules
from tests.support import page_texts, refusal

NON = 'title "Step"\nwidth 3\nheight 3\n\nrows\n1\n\n3\n\ncolumns\n1,1\n1\n1\n\ngoal "100000111"\n'


def read(data, name="picture.png", **options):
    return KIND.read(UserFile(name, data), KIND.options(**options))[0]


def saved(picture, form="PNG", **settings):
    stream = io.BytesIO()
    picture.save(stream, form, **settings)
    return stream.getvalue()


def revealed(entry):
    return KIND.solve(entry.text).solution


def test_every_picture_has_a_grade_and_is_the_only_solution():
    for number, picture in enumerate(gallery.pictures()):
        drawn = "/".join(picture.rows)
        assert picture.grade in GRADES, picture.name
        assert KIND.solve(drawn).solution == drawn, picture.name
        # The SAT model takes a second over a large one.
        if SWEEP or number % (40 if picture.grade == "expert" else 8) == 0:
            assert grid_rules.nonogram(KIND.canonical(drawn)) == [drawn], picture.name
    assert all(KIND.stock(KIND.options(), grade) >= 60 for grade in GRADES)


def test_a_book_shows_each_picture_once_and_then_warns_of_random_ones(spec, tmp_path):
    stock = KIND.stock(KIND.options(), "hard")
    section = "title: T\nsections:\n  - puzzle: nonogram\n    difficulty: hard\n    count: {}\n"
    built = penpaper_print.build(spec(section.format(stock)), tmp_path)
    names = {item["picture"] for item in built.manifest["items"]}
    assert len(names) == stock and not built.warnings
    printed = " ".join(page_texts(tmp_path / "book.pdf"))
    assert all(name in printed for name in names)
    [warning] = penpaper_print.build(spec(section.format(stock + 3)), tmp_path).warnings
    assert "`random: true`" in str(warning)


def test_stored_grades_are_the_solvers():
    for picture in gallery.pictures():
        assert lines.hardest(picture.rows).grade == picture.grade, picture.name


def test_expert_pictures_are_large():
    areas = [len("".join(picture.rows)) for picture in gallery.pictures() if picture.grade == "expert"]
    assert min(areas) >= 360 and sum(area > 400 for area in areas) >= 20


def test_two_books_share_few_pictures():
    made = (penpaper_print.make("nonogram", difficulty="easy", count=12, seed=seed) for seed in range(6))
    books = [{item["picture"] for item in result.manifest["items"]} for result in made]
    shared = [len(one & other) for at, one in enumerate(books) for other in books[:at]]
    assert all(len(book) == 12 for book in books) and sum(shared) / len(shared) < 2.5


def test_two_diagonal_pixels_are_mended_and_the_change_is_named():
    entry = read(saved(Image.frombytes("L", (2, 2), bytes([0, 255, 255, 0]))))
    [changed] = re.findall(r"r\dc\d", entry.warnings[0])
    assert revealed(entry) == {"r1c2": "11/01", "r2c1": "10/11"}[changed]


def test_a_photograph_is_turned_upright_cropped_and_scaled():
    picture, exif = Image.new("RGB", (600, 500), "wheat"), Image.Exif()
    ImageDraw.Draw(picture).polygon(
        [(50, 50), (550, 50), (550, 150), (150, 150), (150, 350), (50, 350)], "navy"
    )
    exif[0x0112] = 3  # upside down
    entry = read(saved(picture, "JPEG", exif=exif), "photo.jpg", size=5)
    assert (revealed(entry), entry.warnings) == ("00001/00001/11111", ())


def test_transparency_counts_as_white():
    picture = Image.new("RGBA", (3, 2), (0, 0, 0, 0))
    picture.paste((0, 0, 0, 255), (0, 0, 3, 1))
    assert revealed(read(saved(picture))) == "111/000"


def test_a_picture_of_specks_still_becomes_a_fair_puzzle():
    board = Image.frombytes(
        "L", (20, 20), bytes(255 * ((at * 7 + at // 20 * 3) % 5 > 0) for at in range(400))
    )
    assert KIND.solve(read(saved(board)).text).difficulty in GRADES


def test_blank_and_damaged_pictures_are_refused():
    white = saved(Image.new("RGB", (90, 90), "white"))
    assert "use a bolder one" in refusal(read, white)
    assert "damaged" in refusal(read, white[:60])


def test_a_non_file_may_leave_a_line_without_blocks_empty():
    assert revealed(read(NON.encode(), "step.non")) == "100/000/111"
    assert "`width` is 9, but 3 columns" in refusal(read, NON.replace("width 3", "width 9").encode(), "a.non")
    assert "a.non:8: '3r'" in refusal(read, NON.replace("\n3\n", "\n3r\n").encode(), "a.non")


def test_public_nonograms_solve_to_their_goals(public_data):
    paths = sorted((public_data / "nonogram").glob("*.non"))
    assert paths
    for path in paths:
        [verdict] = penpaper_print.solve("nonogram", path)
        assert verdict.solution.replace("/", "") == re.search(r'goal "(\d+)"', path.read_text("utf-8"))[1]
