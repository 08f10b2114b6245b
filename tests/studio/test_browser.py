import re
import zipfile

from playwright.sync_api import expect

from penpaper_print import build, catalog
from tests.support import page_texts, reader

expect.set_options(timeout=60_000)


def download(page, name, folder):
    page.wait_for_selector('body[data-settled="true"]')  # a book that is opening moves the buttons
    with page.expect_download() as waiting:
        page.locator("#downloads").get_by_role("button", name=name, exact=True).click()
    waiting.value.save_as(path := folder / waiting.value.suggested_filename)
    return path


def test_from_an_empty_page_to_a_class_set_that_the_command_repeats(page, serve, tmp_path):
    page.goto(address := serve())
    expect(page.locator("#welcome [data-kind]")).to_have_count(len(catalog.everything()) + 1)
    page.locator(".jobs").get_by_role("button", name="A word search").click()
    page.locator('#sections [data-key="words"] textarea').fill("otter\nheron\nice cream\ndon't")
    page.locator('#first-group [data-key="title"] input').fill("Q&A <b>x<y</b> {{ 7*7 }}")
    page.get_by_text("Class set", exact=True).click()
    names = {
        "name": "class 4b.csv",
        "mimeType": "text/csv",
        "buffer": "Name,Group\r\nZoë,red\r\n<i>,\r\n".encode("cp1252"),
    }
    page.locator('[data-key="roster"] input[type=file]').set_input_files(names)
    expect(page.locator("#status")).to_have_text("3 pages")

    page.locator(".spot").first.click()
    before = page.locator("#puzzle-solved[src]").get_attribute("src")
    page.get_by_role("button", name="Replace this puzzle").click()
    expect(page.locator("#puzzle-solved")).not_to_have_attribute("src", before)
    page.keyboard.press("Escape")

    expect(page.locator(".blank")).to_contain_text("next pupil starts on a fresh sheet")
    expect(page.locator('[data-key="roster"] td')).to_have_text(["Zoë", "red", "<i>", ""])
    page.locator(".ability summary").click()
    page.locator(".ability").get_by_label("easy").check()
    expect(page.locator(".ability summary")).to_have_text("red Difficulty: easy")

    # What is typed while the studio is down arrives when it is back.
    serve.crash()
    page.locator('#first-group [data-key="subtitle"] input').fill("Week 2")
    expect(page.locator("#messages")).to_contain_text("Your work is kept")
    serve(port=address.rpartition(":")[2])
    page.wait_for_selector('body[data-settled="true"]')
    page.reload()
    expect(page.locator('#sections [data-key="words"] textarea')).to_have_value(
        "otter\nheron\nice cream\ndon't"
    )
    sheets, key, bundle = (download(page, name, tmp_path) for name in ("Download PDF", "Answer key", "Spec"))
    texts = page_texts(sheets)
    assert "Zoë" in texts[0] and "<i>" in texts[2] and "Q&A <b>x<y</b> {{ 7*7 }}" in texts[0]
    assert "ice cream" in texts[0] and "Week 2" in texts[0] and "Zoë" in page_texts(key)[0]
    assert page.locator("#form b, #messages b, #stage i:visible").count() == 0

    zipfile.ZipFile(bundle).extractall(tmp_path / "again")
    again = build(tmp_path / "again" / "book.yaml", tmp_path / "again", locked=True)
    assert [file.read_bytes() for file in again.files[:2]] == [sheets.read_bytes(), key.read_bytes()]

    page.get_by_role("button", name="New").click()
    expect(page.locator("#recent-shelf")).to_contain_text("Q&A <b>x<y</b>")
    page.locator("#open-files").set_input_files(bundle)
    expect(page.locator("#welcome")).to_be_hidden()
    assert download(page, "Download PDF", tmp_path / "again").read_bytes() == sheets.read_bytes()


def test_from_an_example_to_a_paperback_with_its_cover(page, serve, tmp_path):
    page.goto(serve())
    page.get_by_text("Example books").click()
    page.locator('[data-example="sudoku-paperback"]').click()
    for _ in range(2):
        count = page.locator("#sections > li").count() or 4
        last = page.locator("#sections > li").nth(count - 1)
        if not last.locator("> details").evaluate("box => box.open"):
            last.locator("summary").first.click()
        last.get_by_role("button", name="Remove").dblclick(delay=80)
        expect(page.locator("#sections > li")).to_have_count(count - 1)
    page.locator('[data-key="author"] input').evaluate("input => input.closest('details').open = true")
    page.locator('[data-key="author"] input').fill("A Reader")
    book, cover = download(page, "Download PDF", tmp_path), download(page, "Cover", tmp_path)
    pages = len(reader(book).pages)
    assert abs(float(reader(cover).pages[0].mediabox.width) / 72 - (12.25 + pages * 0.002252)) < 0.001
    assert "A Reader" in page_texts(cover)[0]
    expect(page.locator("#messages")).to_contain_text("preflight for KDP passes")
    expect(page.locator("#pages.spreads .sheet")).to_have_count(pages)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_by_keyboard_alone_with_errors_beside_their_field_and_line(page, serve, axe):
    page.goto(serve())
    expect(page.locator("#welcome")).to_be_visible()
    axe(page)
    for search in ("graph paper", "noughts and crosses"):
        count = page.locator("#sections > li").count()
        page.locator("#add").press("Enter")
        page.keyboard.type(search)
        axe(page) if count else None
        page.keyboard.press("Enter")
        expect(page.locator("#sections > li")).to_have_count(count + 1)
    page.locator("#sections > li").nth(1).get_by_role("button", name="Move up").press("Enter")
    expect(page.locator("#sections strong").nth(1)).to_have_text("Graph Paper")
    page.locator("#sections > li").nth(1).locator("summary").first.press("Enter")
    page.get_by_label("Spacing").press_sequentially("wide")
    expect(page.locator('[data-key="spacing"] .problem')).to_contain_text("'wide' is not a length")
    axe(page)
    page.get_by_role("tab", name="YAML").press("Enter")
    expect(page.locator(".row.faulty")).to_contain_text("spacing: wide")
    page.locator("#source").fill("sections:\n  - paper: graph\n    pages: 3\n")
    expect(page.locator("#status")).to_have_text("3 pages")
    expect(page.locator(".row.faulty")).to_have_count(0)
    axe(page)


def test_groups_matter_pictures_languages_and_real_defaults_in_the_form(page, serve, axe, tmp_path):
    def add(button, search):
        page.get_by_role("button", name=button).click()
        page.keyboard.type(search + "\n")

    page.goto(serve())
    page.locator(".jobs").get_by_role("button", name="Sums").click()
    expect(page.locator('[data-key="operations"] label:has(:checked)')).to_have_text(["add", "subtract"])
    page.get_by_role("button", name="Group", exact=True).click()
    page.get_by_label("Repeat").fill("2")
    add("Add to this group", "sopa de letras")
    inner = page.locator('[data-place="sections/0/sections/1"]')
    inner.get_by_label("Words", exact=True).fill("A swimmer: otter\nA wader: heron")
    for first in ("otter", "A swimmer"):
        expect(inner.locator("td").first).to_have_text(first)
        inner.get_by_role("button", name="Swap words and clues").click()
    page.get_by_text("Front and back pages").click()
    page.get_by_role("button", name="Add a page before the contents").click()
    page.get_by_role("button", name="Our pictures for Text").click()
    page.keyboard.type("kitten\n")
    expect(page.locator('[data-place="front/0"] textarea')).to_have_value(re.compile(r"!\[]\(picture:cat\)$"))
    page.get_by_label("Language", exact=True).select_option(label="Spanish")
    page.keyboard.press("Control+z")
    expect(page.get_by_label("Language", exact=True)).to_have_value("")
    page.get_by_role("button", name="Redo").click()
    texts = page_texts(download(page, "Download PDF", tmp_path))
    assert "Your words go here" in texts[0] and "Soluciones" in " ".join(texts)
    assert sum("heron" in text for text in texts) == 2
    axe(page)
    page.get_by_role("button", name="Open…").click()
    axe(page)
