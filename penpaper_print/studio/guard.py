"""The studio answers only its own page: no other site, by any name, and no request past its size."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from penpaper_print.core import limits

from .transfers import UPLOAD_BYTES

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob:; "
    "frame-ancestors 'none'; base-uri 'none'; form-action 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_TOO_LARGE = "This is larger than the studio's limit; use a smaller file."


class Guard:
    def __init__(self, app: ASGIApp, port: int) -> None:
        self.app = app
        self.hosts = {f"{name}:{port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")}

    def is_ours(self, scope: Scope, headers: Headers) -> bool:
        host = headers.get("host", "").lower()
        # A link from elsewhere may open the page, and nothing more.
        from_page = headers.get("sec-fetch-site", "none") in ("none", "same-origin") or scope["path"] == "/"
        return (
            host in self.hosts and headers.get("origin", f"http://{host}") == f"http://{host}" and from_page
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        headers = Headers(scope=scope)
        if not self.is_ours(scope, headers):
            return await PlainTextResponse("The studio answers only its own page.", 403)(scope, receive, send)
        left = UPLOAD_BYTES if scope["path"] in ("/api/upload", "/api/open") else 2 * limits.FILE_BYTES
        if int(headers.get("content-length", 0)) > left:
            return await PlainTextResponse(_TOO_LARGE, 413)(scope, receive, send)

        async def counted() -> Message:
            nonlocal left
            message = await receive()
            left -= len(message.get("body", b""))
            if left < 0:
                raise HTTPException(413, _TOO_LARGE)
            return message

        async def marked(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        return await self.app(scope, counted, marked)
