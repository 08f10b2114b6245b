import pypdfium2
import pytest

from penpaper_print import build
from penpaper_print.render.impose import booklet_sides, signatures
from tests.support import reader, refusal


@pytest.fixture
def folded(spec, tmp_path):
    def made(top, pages):
        sections = "".join(f"  - text: P{number}\n" for number in range(1, pages + 1))
        return build(spec(f"layout: book\nopen_right: false\n{top}\nsections:\n{sections}"), tmp_path)

    return made


def sides(result, columns=2, rows=1):
    """The page in each panel of each side, as PDFium finds it; a minus marks one that is upside down."""
    found = []
    for page in pypdfium2.PdfDocument(result.files[0]):
        text, panels = page.get_textpage(), [0] * (columns * rows)
        letters = text.get_text_range()
        for at in (at for at, letter in enumerate(letters) if letter == "P"):
            (x, y, *_), (next_x, *_) = text.get_charbox(at), text.get_charbox(at + 1)
            panel = int((1 - y / page.get_height()) * rows) * columns + int(x / page.get_width() * columns)
            panels[panel] = int(letters[at + 1]) * (1 if next_x > x else -1)
        found.append(panels)
    return found


def test_seven_pages_fold_into_a_booklet_on_a4(folded):
    result = folded("print: booklet\npage: a5", 7)
    assert sides(result) == [[0, 1], [2, 7], [6, 3], [4, 5]]
    assert [float(side) for side in reader(result.files[0]).pages[0].mediabox[2:]] == pytest.approx(
        [841.89, 595.28], abs=0.01
    )
    assert "flip on the short edge" in result.advice[0]


def test_the_long_edge_turns_the_backs(folded):
    result = folded("print: booklet\nflip: long", 7)
    assert sides(result) == [[0, 1], [-7, -2], [6, 3], [-5, -4]]
    assert "2 sheets of Letter" in result.advice[0] and "flip on the long edge" in result.advice[0]


def test_without_duplex_the_fronts_come_first(folded):
    result = folded("print: booklet\nduplex: false", 8)
    assert sides(result) == [[8, 1], [6, 3], [2, 7], [4, 5]]
    assert "pages 1-2" in result.advice[0] and "pages 3-4" in result.advice[0]


def test_thick_booklets_split_into_signatures(folded):
    assert (signatures(48, None), signatures(70, None), signatures(20, 8)) == ([48], [24, 24, 24], [8, 8, 4])
    assert sorted(page for side in booklet_sides(70) for page in side if page) == list(range(1, 71))
    assert sides(folded("print: booklet\nsignature: 4", 8)) == [[4, 1], [2, 3], [8, 5], [6, 7]]


def test_a_zine_is_eight_pages_on_one_side(folded):
    result = folded("print: zine\npage: a4", 8)
    assert sides(result, 4, 2) == [[-5, -4, -3, -2, 6, 7, 8, 1]]
    assert "cut" in " ".join(result.advice)
    assert "a zine has 8 pages, and this needs 9" in refusal(folded, "print: zine", 9)
