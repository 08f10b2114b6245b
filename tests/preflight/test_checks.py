"""Each rule is broken by a PDF that plain reportlab makes, with none of our layout."""

import pytest
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from penpaper_print.core.printers import KDP, LULU
from penpaper_print.formats.files import read_file
from penpaper_print.preflight.checks import check_cover, check_interior, scan

pdfmetrics.registerFont(TTFont("Vera", "Vera.ttf"))


@pytest.fixture
def pdf(tmp_path):
    def made(spoil=None, on=5, pages=24, size=(432, 648), blank=(), name="book.pdf", **how):
        canvas = Canvas(str(tmp_path / name), size, initialFontName="Vera", **how)
        for number in range(1, pages + 1):
            canvas.setPageSize(size)
            if number not in blank:
                canvas.drawString(150, 300, "Sound text")
            if spoil and number == on:
                spoil(canvas)
            canvas.showPage()
        canvas.save()
        return scan(read_file(tmp_path / name))

    return made


def found(scanned, printer=KDP):
    return [(finding.page, finding.rule) for finding in check_interior(scanned, printer)]


def in_shrunken_form(draw):
    def spoil(canvas):
        canvas.beginForm("form")
        draw(canvas)
        canvas.endForm()
        canvas.scale(0.5, 0.5)
        canvas.doForm("form")

    return spoil


def picture(mode, pixels):
    image = Image.new(mode, (pixels, pixels), (90, 90, 200, 128)[: len(mode)])
    return lambda c: c.drawImage(ImageReader(image), 100, 100, 72, 72, mask="auto")


FAULTS = [
    ("page size", lambda c: c.setPageSize((396, 612))),
    ("gutter", lambda c: c.drawString(20, 300, "x")),
    ("margin", lambda c: c.drawString(200, 8, "x")),
    ("margin", lambda c: c.rect(400, 100, 25, 25, fill=1)),
    ("unembedded font", lambda c: (c.setFont("Helvetica", 12), c.drawString(150, 200, "x"))),
    ("small type", lambda c: (c.setFont("Vera", 6.5), c.drawString(150, 200, "x"))),
    ("small type", in_shrunken_form(lambda c: c.drawString(300, 400, "x"))),
    ("hairline", lambda c: (c.setLineWidth(0.5), c.line(100, 100, 200, 100))),
    ("hairline", lambda c: (c.setLineWidth(0), c.line(100, 100, 200, 100))),
    ("hairline", lambda c: c.rect(100, 100, 200, 0.3, stroke=0, fill=1)),
    ("hairline", in_shrunken_form(lambda c: c.line(200, 200, 300, 200))),
    ("pale grey", lambda c: (c.setFillGray(0.95), c.rect(100, 100, 50, 50, stroke=0, fill=1))),
    ("transparency", lambda c: (c.setFillAlpha(0.5), c.rect(100, 100, 50, 50, stroke=0, fill=1))),
    ("transparency", picture("RGBA", 300)),
    ("picture", picture("RGB", 150)),
    ("annotations", lambda c: c.textAnnotation("note", (100, 100, 120, 120))),
    ("bookmarks", lambda c: (c.bookmarkPage("a"), c.addOutlineEntry("A", "a"))),
]


@pytest.mark.parametrize(("rule", "spoil"), FAULTS)
def test_each_fault_is_found_on_its_page_and_nothing_else(rule, spoil, pdf):
    assert found(pdf(spoil)) == [(5, rule)]


def test_sound_pages_have_no_findings(pdf):
    assert found(pdf(picture("RGB", 300))) == []
    assert found(pdf(lambda c: (c.setFillGray(1), c.rect(0, 0, 432, 648, stroke=0, fill=1)))) == []
    assert found(pdf(lambda c: c.drawString(20, 300, "x"), on=6)) == [], "there, the left is the outer margin"


def test_faults_of_the_whole_book(pdf):
    assert found(pdf(pages=22)) == [(22, "page count")]
    assert found(pdf(pages=25)) == [(25, "page count")]
    assert found(pdf(), LULU) == [(24, "page count")]
    assert found(pdf(size=(700, 900))) == [(1, "page size")]
    assert found(pdf(encrypt="secret")) == [(1, "encryption")]
    assert found(pdf(blank=range(3, 7))) == found(pdf(blank=range(15, 25))) == []
    assert found(pdf(blank=range(3, 8))) == [(3, "blank pages")]
    assert found(pdf(blank=range(14, 25))) == [(14, "blank pages")]


def test_a_thicker_book_needs_a_wider_gutter(pdf):
    def near(canvas):
        canvas.drawString(30, 200, "x")

    assert found(pdf(near, pages=150)) == []
    assert found(pdf(near, pages=152)) == [(5, "gutter")]


def test_with_bleed_pictures_may_run_off_the_page_and_words_may_not(pdf):
    assert found(pdf(lambda c: c.rect(0, 500, 441, 166, fill=1), size=(441, 666))) == []
    assert found(pdf(lambda c: c.drawString(200, 2, "x"), size=(441, 666))) == [(5, "margin")]


def test_a_cover_must_match_its_interior(pdf):
    cover = pdf(pages=1, size=(12.520 * 72, 666), name="cover.pdf")
    assert check_cover(cover, pdf(pages=120), KDP) == []
    assert [finding.rule for finding in check_cover(cover, pdf(pages=140), KDP)] == ["page size"]


def test_the_command_exits_0_1_or_2(pdf, penpaper, spec):
    pdf()
    assert penpaper("check", "book.pdf", "--print", "kdp").returncode == 0
    pdf(FAULTS[1][1])
    done = penpaper("check", "book.pdf", "--print", "kdp")
    assert done.returncode == 1 and done.stdout.startswith("book.pdf: page 5: gutter: ")
    assert penpaper("check", spec("no PDF", "a.pdf")).returncode == 2
