"""The static site in Chromium, served from this computer."""

import functools
import http.server
import shutil
import statistics
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from tools.site.__main__ import write_site

from .measure import MISSING, number, table

_BOOKS = {
    "30 named word searches": "copies: 30\nsections: [{puzzle: word-search, topic: animals}]",
    "100 medium sudokus": "sections: [{puzzle: sudoku, count: 100}]",
}


class _Quiet(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def _timed(page: Any, action: Callable[[], object]) -> float:
    """Until the first page has been painted anew."""
    shown = "document.querySelector('.sheet')?.dataset.preview"
    before, start = page.evaluate(shown), time.perf_counter()
    action()
    page.locator(f".sheet:first-child[data-preview]:not([data-preview='{before}'])").wait_for()
    return time.perf_counter() - start


def _rows(folder: Path, chromium: str) -> Iterator[list[str]]:
    from playwright.sync_api import sync_playwright

    write_site(folder / "site")
    yield ["The whole site", f"{sum(path.stat().st_size for path in folder.rglob('*')) / 1e6:.0f} MB"]
    handler = functools.partial(_Quiet, directory=str(folder / "site"))
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as host, sync_playwright() as playwright:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        page, start = playwright.chromium.launch(executable_path=chromium).new_page(), time.perf_counter()
        page.set_default_timeout(600_000)
        page.goto(f"http://127.0.0.1:{host.server_port}/")
        page.wait_for_selector('body[data-offline="ready"]')
        yield ["The first visit, until all is ready", f"{number(time.perf_counter() - start)} s"]
        for name, text in _BOOKS.items():
            file = {"name": "book.yaml", "mimeType": "text/yaml", "buffer": text.encode()}
            seconds = _timed(page, functools.partial(page.locator("#open-files").set_input_files, file))
            yield [f"{name}, from nothing to the first page", f"{number(seconds)} s"]
            title = page.get_by_label("Subtitle")
            times = [_timed(page, functools.partial(title.fill, f"Edit {at}")) for at in range(5)]
            yield ["The same, after the subtitle changes", f"{number(statistics.median(times))} s"]
        host.shutdown()


def site() -> str:
    chromium = shutil.which("chromium")
    with tempfile.TemporaryDirectory() as folder:
        rows = list(_rows(Path(folder), chromium)) if chromium else [["Chromium", MISSING]]
    return table("The studio with nothing installed, in Chromium", ["job", "figure"], rows)
