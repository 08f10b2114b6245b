import re
from importlib.util import find_spec
from pathlib import Path

import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from penpaper_print import make
from penpaper_print.formats.files import read_file
from penpaper_print.text import fonts
from penpaper_print.text.lines import break_lines, width_of
from penpaper_print.text.shaping import Face, Span
from penpaper_print.text.wording import english
from tests.support import page_texts

FIRA = Face((fonts.shipped("fira-sans", "regular"),))


def noto(script):
    return next((Path(find_spec(f"fontpkg_noto_sans_{script}").origin).parent / "files").glob("*.ttf"))


def with_font(script):
    return Face((*FIRA.fonts, fonts.own_font(read_file(noto(script)))))


def lines(text, ems, face=FIRA, **how):
    return ["".join(span.text for span in line) for line in break_lines([Span(text, face)], 1, ems, **how)]


def test_pairs_are_kerned_and_letters_are_never_joined():
    assert FIRA.width("To") < FIRA.width("T") + FIRA.width("o") - 0.02
    assert [glyph.text for glyph in FIRA.runs("fifl")[0].glyphs] == list("fifl")


def test_a_word_that_a_font_lacks_falls_back_whole():
    face = Face((fonts.shipped("poppins", "regular"), *FIRA.fonts))
    assert [(run.font.name[:4], run.text.strip()) for run in face.runs("Cat Кошка")] == [
        ("Popp", "Cat"),
        ("Fira", "Кошка"),
    ]


def test_arabic_is_joined_and_runs_from_the_right_with_its_numbers_from_the_left():
    face = with_font("arabic")
    shown = "".join(glyph.text for run in face.runs("Sheet سلم 12 بب end") for glyph in run.glyphs)
    assert shown == "Sheet بب 12 ملس end"
    joined = {glyph.number for glyph in face.runs("سسس")[0].glyphs}
    assert len(joined) == 3 and face.runs("س")[0].glyphs[0].number not in joined


def test_a_devanagari_vowel_stands_before_its_consonant():
    face = with_font("devanagari")
    assert face.runs("कि")[0].glyphs[1].number == face.runs("क")[0].glyphs[0].number


@pytest.mark.parametrize(("script", "title"), [("devanagari", "किताब"), ("arabic", "سلم")])
def test_shaped_text_can_be_copied_from_the_pdf(script, title, tmp_path):
    pdf = make("graph", tmp_path / "a.pdf", title=title, font=noto(script)).files[0]
    assert title in pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("\"It's 'odd',\" she said--twice.", "“It’s ‘odd’,” she said—twice."),
        ("pages 3--5 -- or so --- more", "pages 3–5 – or so — more"),
        ("rock 'n' roll in the '60s, the dogs' day", "rock ’n’ roll in the ’60s, the dogs’ day"),
        ('a 6" pencil, 5\' 2" tall, "Route 66"', 'a 6" pencil, 5\' 2" tall, “Route 66”'),
        (
            "<a b='c'> x=\"1\" --locked http://a.b/c--d ----",
            "<a b='c'> x=\"1\" --locked http://a.b/c--d ----",
        ),
    ],
)
def test_typed_quotes_and_dashes(typed, printed):
    assert english.running(typed) == printed


def test_quotes_reach_across_emphasis_and_spare_code(tmp_path):
    pdf = make("graph", tmp_path / "a.pdf", instructions="Say \"**hi**\" -- not `'this'`.").files[0]
    assert "Say “hi” – not 'this'." in page_texts(pdf)[0]


def test_only_a_narrow_ragged_column_is_hyphenated():
    text = "A large carnivorous mammal"
    assert lines(text, 7.5, hyphenate=True)[0].endswith("-")
    assert "-" not in "".join(lines(text, 7.5))
    assert "-" not in "".join(lines(f"{'word ' * 9} incomprehensibilities", 26, hyphenate=True))
    assert lines("A large KILIMANJARO", 7.5, hyphenate=True) == ["A large", "KILIMANJARO"]


@given(st.text("abcdefg Wé,—\u00a0\n", max_size=120), st.floats(1.5, 30), st.booleans())
def test_lines_fit_and_lose_no_letter(text, ems, hyphenate):
    broken = break_lines([Span(text, FIRA)], 1, ems, hyphenate)
    assert all(width_of(line, 1) <= ems + 0.1 for line in broken)
    assert re.sub(r"[\s-]", "", "".join(lines(text, ems, hyphenate=hyphenate))) == re.sub(r"\s", "", text)


def test_the_svg_places_each_glyph_where_the_pdf_does(tmp_path):
    options = {"words": ["AVATAR Tower", "otter"], "seed": 1, "solutions": "none"}
    svg = make("word-search", tmp_path / "a.svg", **options).files[0].read_text(encoding="utf-8")
    uses = re.search(r"<title>AVATAR Tower</title>(.*?)</g>", svg)[1]
    in_svg = [float(x) for x in re.findall(r"matrix\(\S+ 0 0 \S+ (\S+) ", uses)]
    text = pypdfium2.PdfDocument(make("word-search", tmp_path / "a.pdf", **options).files[0])[
        0
    ].get_textpage()
    start = text.get_text_range().index("AVATAR Tower")
    in_pdf = [text.get_charbox(start + at, loose=True)[0] for at in range(12) if at != 6]

    def shares(xs):
        return [(x - xs[0]) / (xs[-1] - xs[0]) for x in xs]

    assert shares(in_svg) == pytest.approx(shares(in_pdf), abs=0.004)
