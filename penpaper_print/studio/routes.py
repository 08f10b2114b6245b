"""The studio's private HTTP interface, which only its own page uses."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from penpaper_print.core.errors import PenpaperError

from .assets import assets
from .desk import Desk, refusal_of
from .driver import Driver
from .edits import Edit
from .guard import Guard

_POLL_SECONDS = 10
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_TYPES |= {".json": "application/json", ".png": "image/png", ".ttf": "font/ttf"}
"""Python would take these from Windows's registry, where other programs leave wrong ones."""
_ONE_PAINTER = threading.Lock()
"""The font readers may not be entered by two threads."""


class Routes:
    def __init__(self, driver: Driver) -> None:
        self.driver = driver

    def asset(self, request: Request) -> Response:
        if not (content := assets().get(path := request.path_params["path"] or "index.html")):
            raise HTTPException(404)
        with _ONE_PAINTER:
            return Response(content(), media_type=_TYPES[Path(path).suffix])

    def state(self, request: Request) -> Response:
        since = request.query_params.get("since", "")[:9]
        return JSONResponse(self.driver.state(int(since) if since.isdecimal() else 0, _POLL_SECONDS))

    def picture(self, request: Request) -> Response:
        path = request.path_params["path"]
        if Path(path).suffix not in _TYPES or not (
            data := self.driver.previewer.answer(path, request.query_params)
        ):
            raise HTTPException(404)
        return Response(data, media_type=_TYPES[Path(path).suffix])

    def download(self, request: Request) -> Response:
        name, data = self.driver.download(request.path_params["part"])
        disposition = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"}
        return Response(data, headers=disposition, media_type=f"application/{name[-3:]}")

    async def _changed(self, change: Callable[[Desk], Any]) -> Response:
        def run() -> Response:
            with self.driver as desk:
                return JSONResponse({"name": change(desk), "revision": desk.revision})

        return await run_in_threadpool(run)

    async def upload(self, request: Request) -> Response:
        body = await request.body()
        return await self._changed(lambda desk: desk.upload(request.query_params.get("name", ""), body))

    async def open(self, request: Request) -> Response:
        body = await request.body()
        return await self._changed(lambda desk: desk.open(body))

    async def edit(self, request: Request) -> Response:
        edit = Edit.read(await request.body())
        return await self._changed(lambda desk: desk.edit(edit))


def _refusal(request: Request, error: Exception) -> Response:
    return PlainTextResponse(refusal_of(error), 422)


def make_app(driver: Driver, port: int) -> Starlette:
    routes = Routes(driver)
    return Starlette(
        routes=[
            Route("/api/state", routes.state),
            Route("/api/download/{part}", routes.download),
            Route("/api/edit", routes.edit, methods=["POST"]),
            Route("/api/upload", routes.upload, methods=["POST"]),
            Route("/api/open", routes.open, methods=["POST"]),
            Route("/api/{path:path}", routes.picture),
            Route("/{path:path}", routes.asset),
        ],
        middleware=[Middleware(Guard, port=port)],
        exception_handlers={PenpaperError: _refusal, OSError: _refusal},
    )
