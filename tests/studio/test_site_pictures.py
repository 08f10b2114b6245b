"""The site's stand-in for Pillow is held to the real one, through the product's own functions."""

import base64
import io
import json
import random
import shutil
import struct
import subprocess
import sys
import zlib
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import PIL
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageStat

from penpaper_print.core.errors import PenpaperError
from penpaper_print.core.units import Size
from penpaper_print.drawing.gallery import art_of
from penpaper_print.families.pictures.masks import ink_of
from penpaper_print.formats import pictures
from penpaper_print.formats.files import UserFile
from penpaper_print.kinds.grids.nonogram.pixels import traced
from penpaper_print.layout.cover.photo import photo
from penpaper_print.render import bitmaps, svg_pictures
from tests.formats.test_picture_profiles import GREY_INKS, LINEAR_GREY, RED_FOR_BLUE, SRGB
from tools.site.PIL import Image as OurImage
from tools.site.PIL import ImageCms as OurCms
from tools.site.PIL import ImageOps as OurOps

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")

SERVE = """
import { createInterface } from "node:readline";
const { run } = await import(process.argv[1]);
const lent = (hex) => ({ getBuffer: () => ({ data: new Uint8Array(Buffer.from(hex, "hex")), release() {} }) });
for await (const line of createInterface(process.stdin)) {
  const [name, values, ...buffers] = JSON.parse(line);
  try { console.log(Buffer.from(run(name, values, ...buffers.map(lent))).toString("hex")); }
  catch (error) { console.log(error.message); }
}
"""


@pytest.fixture(scope="module")
def in_site():
    """Calls a function as the site would, with Node.js in the place of the browser."""
    script = (Path(OurImage.__file__).parents[1] / "pixels" / "index.mjs").as_uri()
    command = ["node", "--input-type=module", "-e", SERVE, script]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as node:

        def run(name, values, *buffers):
            print(json.dumps([name, values, *(one.hex() for one in buffers)]), file=node.stdin, flush=True)
            answer = node.stdout.readline()
            return SimpleNamespace(to_bytes=lambda: bytes.fromhex(answer))

        @contextmanager
        def standing_in():
            with pytest.MonkeyPatch.context() as patch:
                patch.setitem(sys.modules, "_pixels", SimpleNamespace(run=run))
                for module in PIL, pictures, bitmaps, sys.modules[photo.__module__]:
                    for name, ours in ("Image", OurImage), ("ImageOps", OurOps), ("ImageCms", OurCms):
                        if hasattr(module, name):
                            patch.setattr(module, name, ours)
                yield

        yield lambda work: standing_in()(work)()


def scene(size=(123, 85), paper="white"):
    picture = Image.new("RGB", size, paper)
    draw, (width, height) = ImageDraw.Draw(picture), size
    draw.ellipse((width * 0.2, height * 0.2, width * 0.6, height * 0.7), (200, 40, 30))
    draw.rectangle((width * 0.5, height * 0.4, width * 0.7, height * 0.8), (20, 60, 160))
    grain = Image.frombytes("RGB", size, random.Random(1).randbytes(width * height * 3))
    return Image.blend(picture.filter(ImageFilter.GaussianBlur(1)), grain, 0.03)


def clear(mode="RGBA"):
    picture = scene().convert(mode)
    picture.putalpha(Image.radial_gradient("L").resize(picture.size).point(lambda level: 255 - level))
    return picture


def saved(picture, form="PNG", **options):
    picture.save(stream := io.BytesIO(), form, **options)
    return UserFile(f"picture.{form.lower()}", stream.getvalue())


def turned(orientation, form="JPEG"):
    exif = Image.Exif()
    exif[0x112] = orientation
    return saved(scene(), form, exif=exif)


def made_png(width, height, depth, sort, rows, interlaced=0):
    head = b"IHDR" + struct.pack(">IIBBxxB", width, height, depth, sort, interlaced)
    chunks = (
        struct.pack(">I", len(one) - 4) + one + struct.pack(">I", zlib.crc32(one))
        for one in (head, b"IDAT" + zlib.compress(rows), b"IEND")
    )
    return UserFile("picture.png", b"\x89PNG\r\n\x1a\n" + b"".join(chunks))


def noise_png(depth, sort, samples, interlaced, width=13, height=11):
    """With every filter, and in forms that Pillow reads but does not write."""
    seven = (0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)
    rng = random.Random(2)
    rows = (
        bytes([rng.randrange(5)]) + rng.randbytes((count * samples * depth + 7) // 8)
        for left, top, across, down in (seven if interlaced else [(0, 0, 1, 1)])
        for _ in range(top, height, down)
        if (count := len(range(left, width, across)))
    )
    return made_png(width, height, depth, sort, b"".join(rows), interlaced)


def real(picture):
    return Image.frombytes(picture.mode, picture.size, picture.tobytes())


def apart(one, other):
    """The largest difference of any sample, and the mean of the worst band."""
    assert (one.mode, one.size) == (other.mode, other.size)
    figures = ImageStat.Stat(ImageChops.difference(real(one), real(other)))
    return max(most for _, most in figures.extrema), max(figures.mean)


EXACT = {
    **{mode: saved(scene().convert(mode)) for mode in ("RGB", "L", "1", "P")},
    **{mode: saved(clear(mode)) for mode in ("RGBA", "LA")},
    "few colours": saved(scene().quantize(4), bits=2),
    "clear palette": saved(clear().quantize()),
    "clear colour": saved(scene(), transparency=scene().getpixel((0, 0))),
    "clear grey": saved(scene().convert("L"), transparency=250),
    **{
        f"noise {form}": noise_png(*form)
        for form in ((2, 0, 1, 1), (16, 0, 1, 0), (16, 2, 3, 1), (8, 6, 4, 0), (8, 2, 3, 1, 1, 30))
    },
    "jpeg": saved(scene(), "JPEG"),
    "grey jpeg": saved(scene().convert("L"), "JPEG"),
    "progressive": saved(scene(), "JPEG", progressive=True, subsampling=0),
    **{f"turned {way}": turned(way) for way in range(2, 9)},
    "turned png": turned(6, "PNG"),
    "bad exif": saved(scene(), "JPEG", exif=b"Exif\0\0MM\0*\xff"),
}


@pytest.mark.parametrize("keeps_clear", [False, True])
@pytest.mark.parametrize("name", EXACT)
def test_a_file_gives_the_same_pixels(in_site, name, keeps_clear):
    theirs = pictures.open_picture(EXACT[name], clear=keeps_clear)
    ours = in_site(lambda: worked_out(pictures.open_picture(EXACT[name], clear=keeps_clear)))
    assert isinstance(ours, OurImage.Image) and apart(ours, theirs) == (0, 0)


def worked_out(picture):
    """The stand-in's work is done only when it is asked for."""
    picture.tobytes()
    return picture


PROFILED = {
    "large": saved(scene((600, 400)), "JPEG", icc_profile=RED_FOR_BLUE),
    "clear": saved(clear(), icc_profile=RED_FOR_BLUE),
    "grey": saved(scene().convert("L"), "JPEG", icc_profile=LINEAR_GREY),
    "clear grey": saved(clear("LA"), icc_profile=LINEAR_GREY),
    "inks": saved(Image.new("CMYK", (8, 8), (255, 0, 0, 0)), "JPEG", icc_profile=GREY_INKS),
    "cut short": saved(scene(), icc_profile=SRGB[:150]),
    "for other inks": saved(scene(), "JPEG", icc_profile=GREY_INKS),
}


@pytest.mark.parametrize("name", PROFILED)
def test_a_profile_gives_the_same_colours(in_site, name):
    ours = in_site(lambda: worked_out(pictures.open_picture(PROFILED[name])))
    assert apart(ours, pictures.open_picture(PROFILED[name]))[0] <= 1


DRAWINGS = {
    "png": EXACT["RGB"],
    "clear": EXACT["RGBA"],
    "turned": EXACT["turned 6"],
    "photographed": saved(scene((1510, 103), (215, 205, 185)), "JPEG"),
}


@pytest.mark.parametrize("name", DRAWINGS)
def test_a_picture_gives_the_same_puzzles(in_site, name):
    def puzzles():
        art, cut = art_of(DRAWINGS[name]), art_of(DRAWINGS[name], trim=True)
        assert cut.width < art.width or name == "clear"
        masks = [ink_of(art, side, pale) for side, pale in ((37, True), (160, False))]
        return cut.key, masks, [traced(DRAWINGS[name], size) for size in (None, Size(15, 10))]

    assert in_site(puzzles) == puzzles()


@pytest.mark.parametrize(
    ("widest", "is_grey", "on_paper"), [(9, False, True), (7, True, False), (99, False, False)]
)
@pytest.mark.parametrize("name", ["jpeg", "P", "1", "RGBA", "LA"])
def test_a_picture_looks_the_same_on_a_page(in_site, name, widest, is_grey, on_paper):
    def shown():
        return svg_pictures._data(art_of(EXACT[name], trim=True), widest, is_grey, on_paper).split(",")

    (our_sort, ours), (sort, theirs) = in_site(shown), shown()
    assert our_sort == sort
    ours, theirs = (Image.open(io.BytesIO(base64.b64decode(one))) for one in (ours, theirs))
    assert ours.mode == theirs.mode
    assert apart(pictures.on_white(ours), pictures.on_white(theirs))[1] < 2  # two JPEG writers round apart


@pytest.mark.parametrize("size", [(6, 9), (400, 100)])
def test_a_cover_is_cropped_alike_and_is_no_larger(in_site, size):
    (ours, our_warning), (theirs, warning) = (
        in_site(lambda: photo(EXACT["RGB"], 0, *size)),
        photo(EXACT["RGB"], 0, *size),
    )
    assert our_warning == warning and len(ours.art.bitmap) <= len(theirs.art.bitmap)
    assert apart(*(Image.open(io.BytesIO(one.art.bitmap)) for one in (ours, theirs)))[1] < 1


@pytest.mark.parametrize("grain", [0, 0.2, 1])
def test_a_jpeg_is_as_true_as_pillows(in_site, grain):
    noise = Image.frombytes("RGB", (401, 299), random.Random(3).randbytes(401 * 299 * 3))
    picture = Image.blend(Image.new("RGB", noise.size, "navy"), noise, grain)
    file = saved(picture)
    ours = in_site(lambda: saved(pictures.open_picture(file), "JPEG", quality=90, subsampling=0))
    files = ours, saved(picture, "JPEG", quality=90, subsampling=0)
    our_loss, loss = (apart(Image.open(io.BytesIO(one.data)), picture)[1] for one in files)
    assert our_loss <= loss * 1.02 + 1


PNG, JPEG = EXACT["RGB"].data, EXACT["jpeg"].data
FRAME, TABLE = JPEG.index(b"\xff\xc0") + 5, JPEG.index(b"\xff\xc4") + 5
BAD = {
    "empty": b"",
    "gif": saved(scene(), "GIF").data,
    "half a png": PNG[: len(PNG) // 2],
    "half a jpeg": JPEG[: len(JPEG) * 3 // 4],
    "a jpeg's head": JPEG[:100],
    "bad codes": JPEG[:TABLE] + b"\xfe" * 16 + JPEG[TABLE + 16 :],
    "bad checksum": PNG[:19] + b"\1" + PNG[20:],
    "bad filter": made_png(1, 1, 8, 0, b"\7\0").data,
    "no width": made_png(0, 1, 8, 0, b"\0").data,
    "huge png": made_png(9000, 9000, 8, 0, b"").data,
    "huge jpeg": JPEG[:FRAME] + struct.pack(">HH", 9000, 9000) + JPEG[FRAME + 4 :],
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_gives_the_same_error(in_site, name):
    def problems():
        with pytest.raises(PenpaperError, match="million pixels" if "huge" in name else "damaged") as caught:
            pictures.open_picture(UserFile("picture.png", BAD[name]))
        return caught.value.problems

    assert in_site(problems) == problems()
