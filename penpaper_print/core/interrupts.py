"""Ctrl-C, held back while something must not be left half done."""

import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

_STOPS = {signal.SIGINT, signal.SIGTERM}


@contextmanager
def uninterrupted() -> Iterator[None]:
    """A Ctrl-C that comes inside takes effect at the end. A process started inside is born deaf to it."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    heard: list[int] = []
    try:
        with ExitStack() as undo:
            # A mask alone is not enough: another thread would take the signal, and Python raise it here.
            for stop in _STOPS:
                before = signal.signal(stop, lambda number, _: heard.append(number))
                undo.callback(signal.signal, stop, signal.SIG_DFL if before is None else before)
            if hasattr(signal, "pthread_sigmask"):
                mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
                undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
            yield
    finally:
        if heard:
            signal.raise_signal(heard[0])
