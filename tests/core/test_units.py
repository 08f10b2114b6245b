import pytest

from penpaper_print.core.paper import page_size
from penpaper_print.core.rng import Rng
from penpaper_print.core.units import MM, length
from tests.support import refusal


@pytest.mark.parametrize(
    ("text", "millimetres"),
    [
        ("5mm", 5),
        ("0,5 cm", 5),
        ("0.25in", 6.35),
        ("1/4in", 6.35),
        ('1 1/2"', 38.1),
        ("¼ inch", 6.35),
        (".5 CM", 5),
    ],
)
def test_lengths(text, millimetres):
    assert length(text) / MM == pytest.approx(millimetres)


@pytest.mark.parametrize("text", ["5", "five mm", "1/0in", "-5mm", "5 furlongs", ""])
def test_what_is_no_length_is_refused(text):
    assert "like 5mm" in refusal(length, text)


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("US Letter", (612, 792)),
        ("6 × 9", (432, 648)),
        ("8.5x11", (612, 792)),
        ("letter landscape", (792, 612)),
        ("148mm x 210mm", (419.53, 595.28)),
        ("14,8 x 21 cm", (419.53, 595.28)),
    ],
)
def test_page_sizes(text, points):
    assert page_size(text) == pytest.approx(points, abs=0.01)


def test_millimetres_taken_for_inches_are_refused():
    assert "bare numbers are inches" in refusal(page_size, "148x210")


def test_random_numbers_are_even_handed():
    rng = Rng("test")
    firsts = [rng.shuffled(range(6))[0] for _ in range(6000)]
    assert all(880 < firsts.count(face) < 1120 for face in range(6))
