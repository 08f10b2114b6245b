"""Makes the manual's pictures from real output: `python -m tools.pictures`. The screenshot needs chromium."""

import io
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

from penpaper_print import build, catalog
from penpaper_print.core.shipped import BOOKS
from penpaper_print.layout.cover.fronts import FRONTS
from penpaper_print.render.png import paint_png
from penpaper_print.studio.gallery import kind_picture

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
SHOWN = (
    ("sampler", "", 7),
    ("logic-anthology", "", 20),
    ("class-set", "", 1),
    ("sudoku-paperback", "-cover", 1),
)
COVER_COLOURS = ("#10324f", "#c1121f", "#14532d", "#1d4ed8", "#5b1a22", "#4c1d95", "#0f766e")
HEIGHT, GAP = 620, 18


def sample_pages(folder: Path) -> Image.Image:
    pages = []
    for name, end, number in SHOWN:
        build(shutil.copy(BOOKS / f"{name}.yaml", folder), folder)
        page = Image.open(io.BytesIO(paint_png((folder / f"{name}{end}.pdf").read_bytes(), number - 1, 200)))
        page = page.crop((round(page.width * 0.515), 0, page.width, page.height)) if end else page
        pages.append(
            ImageOps.expand(ImageOps.contain(page, (HEIGHT, HEIGHT), Image.Resampling.LANCZOS), 1, "#999")
        )
    strip = Image.new("RGB", (sum(page.width + GAP for page in pages) + GAP, HEIGHT + 2 * GAP), "#e7e4dd")
    for at, page in enumerate(pages):
        strip.paste(page, (GAP + sum(before.width + GAP for before in pages[:at]), GAP))
    return strip


def cover_fronts(folder: Path) -> Image.Image:
    strip, spec = Image.new("RGB", (len(FRONTS) * 212 + 8, 280), "#e7e4dd"), folder / "cover.yaml"
    for at, (design, colour) in enumerate(zip(FRONTS, COVER_COLOURS)):
        spec.write_text(
            f"title: The Big Puzzle Book\nsubtitle: {design}\ntheme: playful\n"
            f"cover: {{design: {design}, colour: '{colour}'}}\n"
            "sections: [{puzzle: sudoku, count: 6}, {puzzle: maze, size: 9, count: 6}]",
            encoding="utf-8",
        )
        build(spec, folder)
        page = Image.open(io.BytesIO(paint_png((folder / "cover-cover.pdf").read_bytes(), 0, 96)))
        front = page.crop((page.width // 2, 0, page.width, page.height))
        strip.paste(front.resize((204, 264), Image.Resampling.LANCZOS), (8 + at * 212, 8))
    return strip


def screenshot(spec: Path) -> Image.Image:
    command = [sys.executable, "-m", "penpaper_print", "serve", spec, "--port", "0", "--no-browser"]
    drafts = os.environ | {"PENPAPER_DRAFTS": str(spec.with_name("drafts"))}
    with (
        subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=drafts) as studio,
        sync_playwright() as playwright,
    ):
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1360, "height": 730})
            page.goto(re.findall(r"http\S+", studio.stderr.readline())[0])
            page.wait_for_selector(".sheet:nth-child(2)[data-preview]")
            page.wait_for_timeout(1500)
            return Image.open(io.BytesIO(page.screenshot()))
        finally:
            studio.send_signal(signal.SIGINT)


if __name__ == "__main__":
    for kind in catalog.everything():
        (PICTURES / f"{kind.family}-{kind.name}.svg").write_text(
            kind_picture(kind.family, kind.name), encoding="utf-8"
        )
    with tempfile.TemporaryDirectory() as scratch:
        sample_pages(Path(scratch)).save(PICTURES / "pages.png", optimize=True)
        cover_fronts(Path(scratch)).save(PICTURES / "covers.png", optimize=True)
        screenshot(Path(scratch) / "class-set.yaml").save(PICTURES / "studio.png", optimize=True)
