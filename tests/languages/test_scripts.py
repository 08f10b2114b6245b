"""Shaping and direction: lines beside a browser's, and books that open from the right."""

import base64
import io
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter

from penpaper_print import build, catalog, make
from penpaper_print.drawing.marks import Page
from penpaper_print.drawing.style import set_text
from penpaper_print.pipeline.quick import quick_book
from penpaper_print.render.svg import paint_svg
from penpaper_print.text import fonts
from penpaper_print.text.lines import break_lines
from penpaper_print.text.messages import say
from penpaper_print.text.shaping import Face, Span
from tests.support import page_texts, reader

LINES = [
    "السلام عليكم يا أصدقاء",
    "اللغز 12 (صفحة 34) سهل",
    "مُحَمَّد لا يلعب",
    "Name: فاطمة الزهراء 4B",
    "שָׁלוֹם, כיתה 3 (בוקר)",
    "किताब क्षत्रिय विद्यार्थी हिन्दी",
    "น้ำตกที่ใหญ่ ผีเสื้อ",
]
SIZE, WIDTH, HEIGHT, BASELINE = 40, 700, 90, 58


def ink(png):
    return Image.open(io.BytesIO(png)).convert("L").point(lambda level: 255 * (level < 128))


def strays(one, other):
    """The share of either's ink that lies more than two pixels from the other's."""
    pairs = ((one, other), (other, one))
    far = [ImageChops.subtract(a, b.filter(ImageFilter.MaxFilter(5))).histogram()[255] for a, b in pairs]
    return sum(far) / (one.histogram()[255] + other.histogram()[255])


def test_lines_look_as_a_browser_sets_them(browser):
    style = quick_book(catalog.load("paper", "graph"), {}, flags=False).style
    files = [font.source for font in (*style.regular.fonts, *fonts.for_scripts("regular"))]
    packed = (base64.b64encode(Path(file).read_bytes()).decode() for file in files)
    faces = "".join(
        f"@font-face {{ font-family: f{at}; src: url(data:;base64,{one}) }}" for at, one in enumerate(packed)
    )
    page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})
    page.set_content(
        f"<style>{faces} body {{ margin: 0 }} canvas, svg {{ display: block; width: {WIDTH}px; height: {HEIGHT}px }}"
        f'</style><div id="ours"></div><canvas width="{WIDTH}" height="{HEIGHT}"></canvas>'
    )
    page.evaluate("Promise.all([...document.fonts].map((font) => font.load()))")
    font = f"{SIZE}px {','.join(f'f{at}' for at in range(len(files)))}"
    draw = f"""([text, direction]) => {{
        const pen = document.querySelector("canvas").getContext("2d");
        pen.reset();
        Object.assign(pen, {{ font: "{font}", direction, textAlign: "left", textRendering: "geometricPrecision" }});
        pen.fillText(text, 20, {BASELINE});
        ours.replaceChildren();
    }}"""

    def theirs(text):
        page.evaluate(draw, [text, "rtl" if "\u0590" < text[0] < "\u0700" else "ltr"])
        return ink(page.screenshot())

    for text in LINES:
        svg = paint_svg(
            Page(WIDTH, HEIGHT, tuple(set_text(20, BASELINE, text, style.regular, SIZE))), style, ""
        )
        page.evaluate("(svg) => { ours.innerHTML = svg }", svg[svg.index("<svg") :])
        ours = ink(page.screenshot())
        assert strays(ours, theirs(text)) < 0.01, text
    assert strays(ours, theirs(text[::-1])) > 0.1


@pytest.mark.parametrize("language", ["en", "he"])
def test_an_english_hint_keeps_its_order_round_hebrew_letters(language):
    style = quick_book(catalog.load("paper", "graph"), {"language": language}, flags=False).style
    runs = style.regular.runs(style.words(say("cryptogram.hint", code="צ", letter="ל")))
    assert "".join(glyph.text for run in runs for glyph in run.glyphs).strip("\u200e") == "צ stands for ל."


@pytest.mark.parametrize(
    "words, way", [({"cat": "a", "toe": "b"}, "left to right"), ({"שלום": "a", "לחם": "b"}, "right to left")]
)
def test_a_crosswords_rules_say_which_way_its_words_run(words, way, tmp_path):
    assert (
        way in page_texts(make("crossword", tmp_path / "a.pdf", words=words, instructions="full").files[0])[0]
    )


def test_a_class_set_prints_names_in_any_script(tmp_path):
    names = ["فاطمة", "נועה", "प्रिया", "สมชาย", "Zoë"]
    pdf = make("maze", tmp_path / "a.pdf", roster=names, duplex=False).files[0]
    texts = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]
    assert all(name in text for name, text in zip(names, texts, strict=True))


def test_chinese_and_japanese_lines_break_between_letters_but_not_before_a_stop():
    class Wide(Face):
        def _width(self, text):
            return len(text)

    face = Wide((fonts.shipped("fira-sans", "regular"),))
    lines = [line[0].text for line in break_lines([Span("今日は晴れです。明日も「晴れ」です。", face)], 1, 7)]
    assert lines == ["今日は晴れで", "す。明日も「晴", "れ」です。"]


def inked(page):
    """How far the ink lies from the left edge, and from the right."""
    picture = ImageChops.invert(page.render(scale=1).to_pil().convert("L"))
    left, _, right, _ = picture.getbbox()
    return left, picture.width - right


BOOK = """
title: {}
language: {}
print: kdp
page: 6x9
cover: true
sections:
- {{puzzle: sudoku, size: 4, count: 26, per_page: 1}}
"""


def test_a_book_from_the_right_mirrors_its_margins_and_cover_and_passes_preflight(spec, tmp_path):
    english, arabic = (
        build(spec(BOOK.format(title, code), f"{code}.yaml"), tmp_path)
        for title, code in (("Book", "en"), ("كتاب", "ar"))
    )
    assert arabic.warnings == () and any("passes" in line for line in arabic.advice)
    assert reader(arabic.files[0]).trailer["/Root"]["/ViewerPreferences"]["/Direction"] == "/R2L"
    for result, wider in ((english, 0), (arabic, 1)):
        odd = next(item["page"] for item in result.manifest["items"] if item["page"] % 2)
        margins = inked(pypdfium2.PdfDocument(result.files[0])[odd - 1])
        assert margins[wider] > margins[1 - wider] + 5
        cover = pypdfium2.PdfDocument(result.files[1])[0]
        text = cover.get_textpage()
        largest = max(
            range(text.count_chars()), key=lambda at: text.get_charbox(at)[3] - text.get_charbox(at)[1]
        )
        assert (text.get_charbox(largest)[0] < cover.get_width() / 2) == bool(wider)


@pytest.mark.parametrize("language, side", [("en", 1), ("ar", 0)])
def test_a_booklet_has_its_front_on_the_side_that_it_opens_from(language, side, tmp_path):
    result = make(
        "sudoku", tmp_path / "a.pdf", language=language, title="XYZZY", print="booklet", size=4, count=4
    )
    sheet = pypdfium2.PdfDocument(result.files[0])[0]
    middle, text = sheet.get_width() / 2, sheet.get_textpage()
    assert "XYZZY" in text.get_text_bounded(left=side * middle, right=(side + 1) * middle)
