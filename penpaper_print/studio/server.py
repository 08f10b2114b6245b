"""The studio's server, on this computer's loopback address only."""

import asyncio
import contextlib
import logging
import socket
from collections.abc import Callable
from pathlib import Path
from types import FrameType

import uvicorn

from penpaper_print.core.errors import PenpaperError

from .driver import Driver
from .routes import make_app

_HOST, _USUAL_PORT = "127.0.0.1", 8642


def serve(spec: Path | None, port: int | None, ready: Callable[[str], None]) -> None:
    with _listening(port) as listener:
        driver, port = Driver(spec), listener.getsockname()[1]

        class Server(uvicorn.Server):
            def handle_exit(self, sig: int, frame: FrameType | None) -> None:
                # Closing first releases the requests that wait for a change.
                driver.close()
                # A request that is cut short now is no news to the user.
                logging.getLogger("uvicorn.error").disabled = True
                super().handle_exit(sig, frame)

        config = uvicorn.Config(
            make_app(driver, port),
            log_level="error",
            lifespan="off",
            ws="none",
            limit_concurrency=200,
            # A connection that the browser opens at the last moment would be waited for without end.
            timeout_graceful_shutdown=1,
        )
        try:
            driver.open()
            ready(f"http://{_HOST}:{port}/")
            # Windows's usual loop prints a traceback when a browser drops a connection.
            runner = asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)
            with contextlib.suppress(KeyboardInterrupt), runner:
                runner.run(Server(config).serve([listener]))
        finally:
            driver.close()


def _listening(port: int | None) -> socket.socket:
    try:
        listener = socket.create_server((_HOST, _USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listening(0)
        raise PenpaperError(
            f"can't listen on port {port}: {error.strerror}; choose another with --port"
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
