"""The static site in Chromium, from a plain file server and under a subfolder."""

import functools
import http.server
import os
import shutil
import threading

import pytest
from PIL import Image
from playwright.sync_api import expect

from penpaper_print import build
from tests.studio.test_browser import download
from tests.support import page_texts, reader
from tools.site.__main__ import write_site

BOOK = """title: Rätsel für دانا
language: de
hints: true
print: booklet
sections:
  - {puzzle: sudoku, size: 6, count: 2, difficulty: easy}
  - {puzzle: crossword, topic: animals, pick: 6}
  - {game: dots}
"""


@pytest.fixture
def host(tmp_path):
    if not shutil.which("npm"):
        assert not os.environ.get("CI"), "CI must have npm"
        pytest.skip("npm is not installed")
    write_site(tmp_path / "www" / "studio")
    asked = []

    class Handler(http.server.SimpleHTTPRequestHandler):
        def log_message(self, *_):
            asked.append((self.command, self.path))

    server = http.server.ThreadingHTTPServer(
        ("127.0.0.1", 0), functools.partial(Handler, directory=tmp_path / "www")
    )
    server.asked = asked
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


def test_a_class_set_and_a_book_with_nothing_installed_and_then_offline(host, page, spec, tmp_path):
    page.goto(f"http://127.0.0.1:{host.server_port}/studio/")
    expect(page.locator("#loading")).to_contain_text("Starting")
    page.locator("#loading").wait_for(state="hidden", timeout=180_000)
    page.locator(".jobs").get_by_role("button", name="A word search").click()
    page.get_by_text("Class set", exact=True).click()
    names = {"name": "4b.csv", "mimeType": "text/csv", "buffer": "Name\r\nZoë\r\nXerxes\r\n".encode("cp1252")}
    page.locator('[data-key="roster"] input[type=file]').set_input_files(names)
    expect(page.locator("#status")).to_have_text("3 pages")
    page.locator(".spot").first.click()
    page.get_by_role("button", name="Replace this puzzle").click()
    page.keyboard.press("Escape")
    sheets, key = (download(page, name, tmp_path).read_bytes() for name in ("Download PDF", "Answer key"))
    assert "Zoë" in page_texts(sheets)[0] and "Xerxes" in page_texts(key)[0]

    page.wait_for_selector('body[data-offline="ready"]')
    files = {f"/{path.relative_to(tmp_path / 'www').as_posix()}" for path in (tmp_path / "www").rglob("*")}
    assert {pair for pair in host.asked if pair[0] != "GET" or pair[1].rstrip("/") not in files} == set()
    host.shutdown()
    host.server_close()
    page.reload()
    expect(page.locator("#status")).to_have_text("3 pages")
    assert download(page, "Download PDF", tmp_path).read_bytes() == sheets

    Image.new("RGB", (90, 60), (200, 40, 30)).save(photo := tmp_path / "red.jpg")
    page.locator("#open-files").set_input_files(
        [spec("sections:\n- text: '![](red.jpg \"5mm\")'", "photo.yaml"), photo]
    )
    (shown,) = reader(download(page, "Download PDF", tmp_path)).pages[0].images
    assert shown.image.getpixel((9, 9)) == pytest.approx((200, 40, 30), abs=3)

    page.locator("#open-files").set_input_files(path := spec(BOOK, "heft.yaml"))
    assert (
        download(page, "Download PDF", tmp_path).read_bytes()
        == build(path, tmp_path / "output").files[0].read_bytes()
    )
