"""A press in a warm process, which is stopped when its job is stale or takes too long."""

import contextlib
import multiprocessing
import threading
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from penpaper_print.core.errors import PenpaperError, Problem
from penpaper_print.generation.workers import Progress, cores, serve_parent

from .jobs import Job, Outcome

JOB_SECONDS = 180
_GRACE_SECONDS = 1.0
"""How long a stale job has to notice, before its process is killed and must warm up again."""
_PAGE_WAIT_SECONDS = 2.0


class Stale(Exception):
    """A newer draft has made this job pointless."""


class Worker:
    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self._turn = threading.Lock()
        self._starting = threading.RLock()
        self._process: Any = None
        self._closed = False
        self._held: Mapping[str, str] = {}

    def start(self) -> None:
        with self._starting:
            if self._closed:
                raise PenpaperError("the studio has stopped; start it again")
            context = multiprocessing.get_context("spawn")
            self._pipe, theirs = context.Pipe()
            self._process = context.Process(target=_serve, args=(theirs, self.scratch))
            self._process.start()
            self._is_warm, self._held = False, {}
            theirs.close()

    def close(self) -> None:
        """For good: Python would wait at its exit for a process that started after this."""
        with self._starting:
            self._closed = True
            self.stop()

    def stop(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            process.join()

    def build(
        self, job_for: Callable[[Mapping[str, str]], Job], progress: Progress, is_stale: Callable[[Job], bool]
    ) -> Outcome:
        """`job_for` is told which files the press has. A build that fails is an outcome with a problem."""
        with self._turn:
            if not self._process:
                self.start()
            job = job_for(self._held)
            try:
                self._is_warm = self._is_warm or self._pipe.recv()
                self._pipe.send(job)
                self._held = job.files
                return self._wait(job, progress, is_stale)
            except (EOFError, OSError):
                self.stop()
                cause = "the build stopped unexpectedly; change something to try again"
                return Outcome(job.revision, problems=[Problem(cause)])

    def answer(self, path: str, query: Mapping[str, str]) -> bytes | None:
        """None during a long build too: a browser has few connections, and needs them for the next change."""
        if not self._turn.acquire(timeout=_PAGE_WAIT_SECONDS):
            return None
        try:
            if not self._process or not self._is_warm:
                return None
            self._pipe.send((path, dict(query)))
            if isinstance(answer := self._pipe.recv(), PenpaperError):
                raise answer
            return answer  # type: ignore[no-any-return]
        except (EOFError, OSError):
            self.stop()
            return None
        finally:
            self._turn.release()

    def _wait(self, job: Job, progress: Progress, is_stale: Callable[[Job], bool]) -> Outcome:
        deadline, asked_to_stop = time.monotonic() + JOB_SECONDS, False
        while time.monotonic() < deadline:
            if not asked_to_stop and is_stale(job):
                self._pipe.send(None)
                deadline, asked_to_stop = time.monotonic() + _GRACE_SECONDS, True
            if self._pipe.poll(0.02):
                if isinstance(message := self._pipe.recv(), Outcome):
                    return message
                progress(*message)
        self.stop()
        cause = f"this book takes longer than the studio's limit of {JOB_SECONDS} s; use `penpaper build`"
        return Outcome(job.revision, problems=[Problem(cause)])


def _serve(pipe: Any, scratch: Path) -> None:
    serve_parent()
    last_told = 0.0

    def progress(stage: str, done: int, total: int) -> None:
        nonlocal last_told
        if time.monotonic() - last_told > 0.05:
            last_told = time.monotonic()
            if pipe.poll():
                raise Stale
            pipe.send((stage, done, total))

    from .press import Press

    press = Press(cores(), scratch)
    press.warm_up()
    with contextlib.suppress(EOFError, BrokenPipeError):
        pipe.send(True)
        while True:
            if (asked := pipe.recv()) is None:
                continue
            last_told = time.monotonic()
            try:
                pipe.send(press.build(asked, progress) if isinstance(asked, Job) else press.answer(*asked))
            except Stale:
                pipe.send(Outcome(asked.revision))
            except PenpaperError as error:
                pipe.send(error)
