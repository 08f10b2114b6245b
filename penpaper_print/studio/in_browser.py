"""The desk and the press as static/python.js calls them. Jobs and outcomes pass between the two as pickles."""

import json
import pickle
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

from penpaper_print.core.errors import PenpaperError

Reply = tuple[int, str, str, bytes]
"""Status, media type, a file's name, and content."""


def _json(value: Any) -> Reply:
    return 200, "application/json", "", json.dumps(value).encode()


class BrowserDesk:
    def __init__(self, drafts: str) -> None:
        from .desk import Desk
        from .shelf import Shelf

        self.desk = Desk(Shelf(Path(drafts), is_shared=False))
        self._held: Mapping[str, str] = {}
        self._building = 0

    def _answer(self, work: Callable[[], Reply]) -> Reply:
        from .desk import refusal_of

        try:
            return work()
        except (PenpaperError, OSError) as error:
            return 422, "text/plain", "", refusal_of(error).encode()

    def state(self, since: int) -> Reply | None:
        return None if self.desk.version == since else _json(self.desk.state())

    def change(self, path: str, query: str, body: memoryview) -> Reply:
        from .edits import Edit
        from .transfers import UPLOAD_BYTES

        def work() -> Reply:
            desk, name = self.desk, None
            if len(body) > UPLOAD_BYTES:
                raise PenpaperError("this is larger than the studio's limit; use a smaller file")
            if path == "upload":
                name = desk.upload(dict(parse_qsl(query)).get("name", ""), bytes(body))
            elif path == "open":
                desk.open(bytes(body))
            else:
                desk.edit(Edit.read(bytes(body)))
            return _json({"name": name, "revision": desk.revision})

        return self._answer(work)

    def job(self, final: bool, is_new_press: bool) -> bytes | None:
        desk = self.desk
        if (
            (desk.is_busy or desk.settled.problems or desk.printed.revision == desk.revision)
            if final
            else not desk.is_busy
        ):
            return None
        job = desk.job({} if is_new_press else self._held, final)
        self._held, self._building = job.files, job.revision
        return pickle.dumps(job)

    def is_stale(self) -> bool:
        return self._building != self.desk.revision

    def report(self, stage: str, done: int, total: int) -> None:
        self.desk.report((stage, done, total))

    def settle(self, outcome: memoryview) -> None:
        self.desk.settle(pickle.loads(outcome))

    def fail(self, cause: str) -> None:
        self.desk.fail(PenpaperError(cause))

    def download(self, part: str, outcome: memoryview | None) -> Reply:
        def work() -> Reply:
            desk = self.desk
            if part == "spec":
                return 200, "application/zip", *desk.bundle()
            if outcome is None:
                desk.check_printable()
            return (
                200,
                "application/pdf",
                *desk.pdf(part, desk.printed if outcome is None else pickle.loads(outcome)),
            )

        return self._answer(work)


class BrowserPress:
    def __init__(self, tell: Callable[[str, int, int], None]) -> None:
        from .press import Press

        self.press, self._tell, self._last_told = Press(cores=1), tell, 0.0
        self.press.warm_up()

    def _progress(self, stage: str, done: int, total: int) -> None:
        if time.monotonic() - self._last_told > 0.2:
            self._last_told = time.monotonic()
            self._tell(stage, done, total)

    def build(self, job: memoryview) -> bytes:
        self._last_told = time.monotonic()
        return pickle.dumps(self.press.build(pickle.loads(job), self._progress))

    def answer(self, path: str, query: str) -> bytes | None:
        return self.press.answer(path, dict(parse_qsl(query, keep_blank_values=True)))
