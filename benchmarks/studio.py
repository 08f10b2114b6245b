"""How long the studio takes to show a change, as its own page would ask for it."""

import re
import signal
import statistics
import subprocess
import time
from pathlib import Path

import httpx

from .measure import PENPAPER

_CHANGES = 5


def seconds_to_redraw(folder: Path, words: str) -> float:
    """From adding a word to a word search until the first page's picture has arrived."""
    spec = folder / "handout.yaml"
    spec.write_text("sections: [{puzzle: word-search, words: [frog, toad, newt]}]", encoding="utf-8")
    command = [*PENPAPER, "serve", str(spec), "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert server.stderr
            said = server.stderr.readline()
            if not (address := re.search(r"http://127\.0\.0\.1:\d+", said)):
                raise SystemExit(f"the studio did not start: {said}")
            with httpx.Client(base_url=address[0], timeout=60, trust_env=False) as studio:
                preview, times = _first_page(studio, 0), []
                for left_out in range(_CHANGES, 0, -1):
                    text = f"sections: [{{puzzle: word-search, words: [{words.rsplit(',', left_out)[0]}]}}]"
                    start = time.perf_counter()
                    studio.post("/api/edit", json={"action": "text", "value": text}).raise_for_status()
                    preview = _first_page(studio, preview)
                    times.append(time.perf_counter() - start)
            return statistics.median(times)
        finally:
            server.send_signal(signal.SIGINT)


def _first_page(studio: httpx.Client, shown: int) -> int:
    """Wait for a preview after `shown`, fetch its first page, and return its number."""
    state = {"version": 0, "preview": shown}
    while state["preview"] == shown:
        state = studio.get("/api/state", params={"since": state["version"], "preview": shown}).json()
        if state["problems"]:
            raise SystemExit(f"the studio refused the handout: {state['problems']}")
    studio.get("/api/pages/book/1.png", params={"pixels": 1200}).raise_for_status()
    return state["preview"]
