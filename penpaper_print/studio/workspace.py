"""A draft's uploads as files, where the pipeline can read them."""

import shutil
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path

from penpaper_print.core.errors import PenpaperError
from penpaper_print.core.names import quoted
from penpaper_print.formats.files import Folder


class Workspace:
    def __init__(self, within: Path | None = None) -> None:
        self.path = Path(tempfile.mkdtemp(prefix="penpaper-studio-", dir=within)).resolve()
        self.files: dict[str, str] = {}

    def folder(self, files: Mapping[str, str], content: Callable[[str], bytes], home: Path | None) -> Folder:
        """The uploads come before the files of `home`, the spec's own folder."""
        inside = Folder(self.path, confined=True)
        for name in [name for name in self.files if files.get(name) != self.files[name]]:
            inside.locate(name).unlink()
            del self.files[name]
            for parent in inside.locate(name).parents:
                if parent == self.path or any(parent.iterdir()):
                    break
                parent.rmdir()
        for name in [name for name in files if name not in self.files]:
            try:
                (path := inside.locate(name)).parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content(files[name]))
            except OSError as error:
                raise PenpaperError(f"{quoted(name)} can't be kept: {error.strerror}; rename it") from None
            self.files[name] = files[name]
        return Folder(home or self.path, confined=True, uploads=self.path)

    def name_of(self, path: str | Path, home: Path | None) -> str:
        """As the spec would name a file."""
        whole = Path(path).resolve()
        root = next(
            (root for root in (self.path, home) if root and whole.is_relative_to(root.resolve())), None
        )
        return whole.relative_to(root.resolve()).as_posix() if root else str(path)

    def close(self) -> None:
        shutil.rmtree(self.path, ignore_errors=True)
