"""How long the studio takes to show a change, as its own page would ask for it."""

import os
import re
import signal
import statistics
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path

import httpx

from .measure import PENPAPER


def seconds_to_redraw(folder: Path, texts: Sequence[str], page: int = 1) -> tuple[float, int]:
    """From each change of the first text until the picture of that page has arrived; and the book's pages."""
    (spec := folder / "studio.yaml").write_text(texts[0], encoding="utf-8")
    command = [*PENPAPER, "serve", str(spec), "--port", "0", "--no-browser"]
    environment = os.environ | {"PENPAPER_DRAFTS": str(folder / f"drafts-{time.time_ns()}")}
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment) as server:
        try:
            assert server.stderr
            said = server.stderr.readline()
            if not (address := re.search(r"http://127\.0\.0\.1:\d+", said)):
                raise SystemExit(f"the studio did not start: {said}")
            with httpx.Client(base_url=address[0], timeout=200, trust_env=False) as studio:
                pages, times = _shown(studio, page), []
                for text in texts[1:]:
                    start = time.perf_counter()
                    studio.post("/api/edit", json={"action": "text", "value": text}).raise_for_status()
                    pages = _shown(studio, page)
                    times.append(time.perf_counter() - start)
            return statistics.median(times), pages
        finally:
            server.send_signal(signal.SIGINT)


def _shown(studio: httpx.Client, page: int) -> int:
    """Waits for the preview, fetches a page of it, and returns how many it has."""
    state = studio.get("/api/state").json()
    while state["busy"]:
        state = studio.get("/api/state", params={"since": state["version"]}).json()
    if state["problems"]:
        raise SystemExit(f"the studio refused the book: {state['problems']}")
    studio.get(f"/api/pages/book/{page}.png", params={"pixels": 1200}).raise_for_status()
    return int(state["preview"]["parts"]["book"]["count"])
