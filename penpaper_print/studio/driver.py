"""The desk on a computer: threads that keep its preview fresh and watch its file."""

import os
import tempfile
import threading
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import platformdirs

from penpaper_print.core.errors import PenpaperError
from penpaper_print.pipeline.output import check_writable

from .desk import Desk
from .jobs import Job
from .shelf import Shelf
from .worker import Worker

_WATCH_SECONDS = 0.25


def drafts_folder() -> Path:
    return Path(
        os.environ.get("PENPAPER_DRAFTS") or platformdirs.user_data_path("penpaper-print", False) / "drafts"
    )


class Driver:
    """The desk is used only while `changed` is held."""

    def __init__(self, spec: Path | None) -> None:
        try:
            check_writable(folder := drafts_folder())
        except OSError as error:
            cause = f"drafts can't be kept in '{drafts_folder()}' ({error.strerror})"
            raise PenpaperError(f"{cause}; set PENPAPER_DRAFTS to a folder of yours") from None
        self._scratch = tempfile.TemporaryDirectory(prefix="penpaper-studio-", ignore_cleanup_errors=True)
        scratch = Path(self._scratch.name)
        self.desk = Desk(Shelf(folder), spec, str(Path.cwd()), scratch)
        self.changed, self._closed = threading.Condition(), False
        self.previewer, self._printer = Worker(scratch), Worker(scratch)

    def open(self) -> None:
        self.previewer.start()
        for work in (self._keep_previewing, self._keep_watching):
            threading.Thread(target=work, daemon=True).start()

    def close(self) -> None:
        with self.changed:
            self._closed = True
            self.changed.notify_all()
            self.desk.close()
        self.previewer.close()
        self._printer.close()
        self._scratch.cleanup()

    def __enter__(self) -> Desk:
        self.changed.acquire()
        if self._closed:
            self.changed.release()
            raise PenpaperError("the studio has stopped; start it again")
        return self.desk

    def __exit__(self, *_: object) -> None:
        self.changed.notify_all()
        self.changed.release()

    def state(self, since: int, wait: float) -> dict[str, Any]:
        """What the page shows, once it differs from version `since`."""
        with self.changed:
            self.changed.wait_for(lambda: self._closed or self.desk.version != since, wait)
        with self as desk:
            return desk.state()

    def _report(self, stage: str, done: int, total: int) -> None:
        with self as desk:
            desk.report((stage, done, total))

    def _job(self, held: Mapping[str, str]) -> Job:
        with self as desk:
            return desk.job(held)

    def _keep_previewing(self) -> None:
        while not self._closed:
            with self.changed:
                self.changed.wait_for(lambda: self._closed or self.desk.is_busy)
            try:
                outcome = self.previewer.build(
                    self._job, self._report, lambda job: job.revision != self.desk.revision
                )
                with self as desk:
                    desk.settle(outcome)
            except (PenpaperError, OSError) as error:
                self._tell(error)

    def _keep_watching(self) -> None:
        while not self._closed:
            time.sleep(_WATCH_SECONDS)
            try:
                with self as desk:
                    desk.look_outside()
            except (PenpaperError, OSError) as error:
                self._tell(error)

    def _tell(self, error: Exception) -> None:
        with self.changed:
            self.desk.fail(error)
            self.changed.notify_all()

    def download(self, part: str) -> tuple[str, bytes]:
        def final(held: Mapping[str, str]) -> Job:
            with self as desk:
                self.changed.wait_for(lambda: self._closed or not desk.is_busy)
                desk.check_printable()
                return desk.job(held, final=True)

        with self as desk:
            self.changed.wait_for(lambda: self._closed or not desk.is_busy)
            if part == "spec":
                return desk.bundle()
            if desk.printed.revision == desk.revision:
                return desk.pdf(part, desk.printed)
        outcome = self._printer.build(final, self._report, lambda _: False)
        with self as desk:
            return desk.pdf(part, outcome)
