import gc
import os
import shutil
import signal
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A shell starts background jobs deaf to Ctrl-C, and the commands that the tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

ROOT = Path(__file__).parent.parent
SWEEP = bool(os.environ.get("PENPAPER_SWEEP"))
"""True in `make test-long`."""


def pytest_collection_finish():
    """As in the command: the collector would spend a fifth of the time going through what is still in use."""
    gc.freeze()
    gc.set_threshold(200_000, 20, 100)


@pytest.fixture
def public_data():
    """Other people's puzzles and game records. They are not ours to ship, so tests skip without them."""
    folder = Path(os.environ.get("PENPAPER_TEST_DATA", ROOT.parent / "shared" / "data"))
    if not folder.is_dir():
        pytest.skip("set PENPAPER_TEST_DATA to a folder of public puzzles")
    return folder


@pytest.fixture
def spec(tmp_path):
    """Writes a spec, or any other text file, into the test's folder."""

    def write(text, name="book.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    return write


@pytest.fixture
def penpaper(tmp_path):
    """Runs the command in the test's folder, and fails on any traceback."""

    def run(*words, stdin=None):
        command = [sys.executable, "-m", "penpaper_print", *map(str, words)]
        environment = os.environ | {"PYTHONIOENCODING": "utf-8"}
        done = subprocess.run(
            command,
            cwd=tmp_path,
            env=environment,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return run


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
