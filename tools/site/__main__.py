"""python -m tools.site [FOLDER]"""

import hashlib
import json
import shutil
import sys
import tempfile
from pathlib import Path

from penpaper_print.studio.assets import assets

from .python_pack import write_python_pack
from .runtime import ROOT, pyodide

_HERE = Path(__file__).parent
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
_LARGE = ("python.pack", "pyodide/pyodide.asm.wasm", "pyodide/python_stdlib.zip")


def write_site(target: Path) -> None:
    """The last good site stays whole until the new one is."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        site = Path(scratch) / "site"
        files = {name: content() for name, content in assets().items()}
        files["index.html"] = files["index.html"].replace(
            b'data-transport="server"', b'data-transport="browser"'
        )
        files |= {f"pyodide/{name}": (pyodide() / name).read_bytes() for name in _RUNTIME}
        files |= {f"pixels/{path.name}": path.read_bytes() for path in (_HERE / "pixels").iterdir()}
        for name, data in files.items():
            (site / name).parent.mkdir(parents=True, exist_ok=True)
            (site / name).write_bytes(data)
        (site / "LICENSES.txt").write_text(write_python_pack(site / "python.pack"), encoding="utf-8")
        sizes = {name: (site / name).stat().st_size for name in _LARGE}
        (site / "sizes.json").write_text(json.dumps(sizes), encoding="utf-8")
        _write_offline(site)
        if target.exists():
            target.rename(Path(scratch) / "old")
        shutil.move(site, target)


def _write_offline(site: Path) -> None:
    """Its text changes with any file, which is how a browser learns of a new site."""
    paths = sorted(path for path in site.rglob("*") if path.is_file())
    version = hashlib.sha256(
        b"".join(hashlib.sha256(path.read_bytes()).digest() for path in paths)
    ).hexdigest()
    names = ["./", *(path.relative_to(site).as_posix() for path in paths)]
    head = f'const VERSION = "{version[:16]}";\nconst FILES = {json.dumps(names)};\n\n'
    (site / "offline.js").write_text(
        head + (_HERE / "offline.js").read_text(encoding="utf-8"), encoding="utf-8"
    )


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "output" / "site"
    if folder.exists() and any(folder.iterdir()) and not (folder / "sizes.json").exists():
        sys.exit(f"'{folder}' holds other files; name an empty folder")
    write_site(folder)
    size = sum(path.stat().st_size for path in folder.rglob("*")) / 1e6
    print(f"Wrote {folder} ({size:.0f} MB). To try it: python3 -m http.server -d {folder}")
