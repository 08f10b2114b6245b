"""All that the page loads and that never changes: the server makes each when asked, and the site has them as files."""

import json
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from penpaper_print import catalog
from penpaper_print.drawing import library
from penpaper_print.text import fonts

from . import forms, gallery

STATIC = Path(__file__).parent / "static"


@cache
def assets() -> dict[str, Callable[[], bytes]]:
    files = {f"static/{path.name}": path for path in sorted(STATIC.iterdir()) if path.name != "index.html"}
    files |= {
        f"fonts/{weight}.ttf": Path(str(fonts.shipped(fonts.FALLBACK, weight).source))
        for weight in ("regular", "bold")
    }
    files |= {"index.html": STATIC / "index.html", "fonts/pictures.ttf": library.FONT_FILE}
    found: dict[str, Callable[[], bytes]] = {name: path.read_bytes for name, path in files.items()}
    found["forms.json"] = lambda: json.dumps(forms.description()).encode()
    for family in catalog.FAMILIES:
        found |= {
            f"kinds/{family}/{name}.svg": partial(_picture, family, name) for name in catalog.names(family)
        }
    return found


def _picture(family: str, name: str) -> bytes:
    return gallery.kind_picture(family, name).encode()
