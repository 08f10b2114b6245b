import os
import re
import shutil
import signal
import subprocess
import sys

import pytest


@pytest.fixture
def serve(tmp_path):
    """Starts the real command on a free port, and returns its address."""
    running = []

    def start(*words):
        command = [
            sys.executable,
            "-m",
            "penpaper_print",
            "serve",
            *map(str, words),
            "--port",
            "0",
            "--no-browser",
        ]
        running.append(process := subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True))
        return re.search(r"http://127\.0\.0\.1:\d+", process.stderr.readline())[0]

    yield start
    for process in running:
        process.send_signal(signal.SIGINT)
        try:
            assert "Traceback" not in (errors := process.communicate(timeout=20)[1]), errors
        finally:
            process.kill()
        assert process.returncode == 0


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not path:
        assert not os.environ.get("CI"), "CI must have chromium"
        pytest.skip("chromium is not installed")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield (browser := playwright.chromium.launch(executable_path=path))
        browser.close()


@pytest.fixture
def page(browser):
    """A small laptop's screen. Any script error, or any request that leaves the studio, fails the test."""
    context = browser.new_context(viewport={"width": 1280, "height": 680})
    page, faults = context.new_page(), []
    page.set_default_timeout(60_000)
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("request", lambda request: "//127.0.0.1:" in request.url or faults.append(request.url))
    yield page
    context.close()
    assert not faults
