"""Checks on who may send a request, and the security headers of each reply."""

import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from clixdraw.record import Record
from clixdraw.web.page_files import POLICY

_HEADERS = {
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}
_LOOPBACK = ("127.0.0.1", "localhost")
_OPEN_TO_ALL = ("/page/", "/health")
"""A browser fetches scripts and styles without the token. They are the same for everyone."""


class StrictHeaders(Record):
    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_strictly(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        await self.app(scope, receive, send_strictly)


class OwnerOnly(Record):
    """Any web page that the user has open could call a local server, so each call must prove
    that it comes from the address that was printed."""

    app: ASGIApp
    token: str

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = self.refusal(Request(scope)) if scope["type"] == "http" else None
        app = PlainTextResponse(refusal, 403) if refusal else self.app
        await app(scope, receive, send)

    def refusal(self, request: Request) -> str | None:
        host = request.headers.get("host", "")
        if host not in [f"{name}:{request.scope['server'][1]}" for name in _LOOPBACK]:
            return "This editor answers only at the address that it printed."
        if request.headers.get("origin", f"http://{host}") != f"http://{host}":
            return "This editor answers only its own page."
        if request.scope["path"].startswith(_OPEN_TO_ALL):
            return None
        given = request.query_params.get("token", "")
        if not secrets.compare_digest(given.encode(), self.token.encode()):
            return "Open the whole address that clixdraw edit printed. It changes at every start."
        return None
