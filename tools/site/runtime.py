"""What the site takes from npm and PyPI. Each is fetched once, into build/."""

import json
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).parents[2]
PYODIDE = "314.0.8"
_KEPT = ROOT / "build" / "site"


def run(*command: object) -> None:
    if not (program := shutil.which(str(command[0]))):
        sys.exit(f"the site needs {command[0]}; install Node.js, which has it")
    done = subprocess.run([program, *map(str, command[1:])], capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(f"`{' '.join(map(str, command))}` failed:\n{(done.stdout + done.stderr)[-2000:]}")


def pyodide() -> Path:
    if not (folder := _KEPT / PYODIDE / "node_modules" / "pyodide").is_dir():
        run(
            "npm",
            "install",
            "--no-save",
            "--ignore-scripts",
            "--prefix",
            _KEPT / PYODIDE,
            f"pyodide@{PYODIDE}",
        )
    return folder


def wheel(name: str) -> Path:
    """For WebAssembly, in the version that is installed here, so that the site prints what the command does."""
    version, folder = metadata.version(name), _KEPT / PYODIDE / "wheels"
    pattern = f"{name.replace('-', '_')}-{version}-*wasm32.whl"
    if not any(folder.glob(pattern)):
        about = json.loads((pyodide() / "pyodide-lock.json").read_text(encoding="utf-8"))["info"]
        platform = f"pyemscripten_{about['abi_version']}_wasm32"
        wanted = (
            "--no-deps",
            "--only-binary",
            ":all:",
            "--python-version",
            about["python"],
            "--platform",
            platform,
        )
        run(sys.executable, "-m", "pip", "download", *wanted, "--dest", folder, f"{name}=={version}")
    return next(folder.glob(pattern))
