import os
import re
import signal
import subprocess
import sys

import pytest

from tests.conftest import ROOT

# On Windows a Ctrl-C would reach the whole console, pytest too, so the studio sends its own when a file appears.
WATCHING = """
import os, signal, sys, threading, time
from penpaper_print.cli import main
def watch(flag):
    while not os.path.exists(flag):
        time.sleep(0.05)
    signal.raise_signal(signal.SIGINT)
threading.Thread(target=watch, args=[sys.argv.pop(1)], daemon=True).start()
main()
"""


@pytest.fixture
def serve(tmp_path, monkeypatch):
    """Starts the real command on a free port, and returns its address."""
    running, flag = [], tmp_path / "stop"
    monkeypatch.setenv("PENPAPER_DRAFTS", str(tmp_path / "drafts"))

    def start(*words, first="", port=0):
        """`first` is Python to run before the command."""
        program = ["-c", first + WATCHING, flag] if first or os.name == "nt" else ["-m", "penpaper_print"]
        command = [sys.executable, *program, "serve", *map(str, words), "--port", str(port), "--no-browser"]
        running.append(process := subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True))
        return re.search(r"http://127\.0\.0\.1:\d+", process.stderr.readline())[0]

    def crash():
        (process := running.pop()).kill()
        process.communicate()

    start.crash = crash
    yield start
    for process in running:
        flag.touch() if flag in process.args else process.send_signal(signal.SIGINT)
        try:
            assert "Traceback" not in (errors := process.communicate(timeout=20)[1]), errors
        finally:
            process.kill()
        assert process.returncode == 0


@pytest.fixture
def page(browser):
    """A small laptop's screen. Any script error, or any request that leaves the studio, fails the test."""
    context = browser.new_context(viewport={"width": 1280, "height": 680})
    page, faults = context.new_page(), []
    page.set_default_timeout(60_000)
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on(
        "request",
        lambda request: (
            "//127.0.0.1:" in request.url or request.url.startswith("data:") or faults.append(request.url)
        ),
    )
    yield page
    context.close()
    assert not faults


@pytest.fixture
def axe():
    """Fails on any of axe-core's findings in the page as it stands."""
    if not (path := ROOT / "build" / "node_modules" / "axe-core" / "axe.min.js").exists():
        assert not os.environ.get("CI"), "CI must have axe-core"
        pytest.skip("axe-core is not installed; `make test` fetches it")

    def check(page):
        page.evaluate(f"() => {{ if (!window.axe) {{ {path.read_text(encoding='utf-8')} }} }}")
        found = page.evaluate("axe.run({preload: false})")["violations"]
        assert [(one["id"], [node["target"] for node in one["nodes"]][:3]) for one in found] == []

    return check
