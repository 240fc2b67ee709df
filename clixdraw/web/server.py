"""The addresses that `edit` and `serve` answer."""

import asyncio
import base64
import contextlib
import json
from collections.abc import AsyncIterator, Callable
from http import HTTPStatus
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from clixdraw import limits
from clixdraw.errors import ClixdrawError
from clixdraw.record import Record
from clixdraw.web import jobs
from clixdraw.web.guards import OwnerOnly, StrictHeaders
from clixdraw.web.page_files import media_type, page_files
from clixdraw.web.saving import BoardFile, ChangedOnDiskError, version
from clixdraw.web.workers import Allowance, BusyError, TooMuchError, Workers

_A_DAY = "public, max-age=86400"
"""A later release may correct a ruling, so a picture is not kept for ever."""
_ASK_EACH_TIME = "no-cache"


class Owner(Record):
    """The user of `clixdraw edit`. `serve` has none."""

    token: str
    file: BoardFile | None = None


def largest_file(owner: Owner | None) -> int:
    return limits.MAP_BYTES if owner else limits.STRANGERS_FILE_BYTES


def largest_body(owner: Owner | None) -> int:
    return largest_file(owner) * 3 // 2  # a file travels in base64


def application(allowance: Allowance, owner: Owner | None = None) -> ASGIApp:
    site = _Site(Workers(allowance, jobs.warm_up), owner)
    routes = [
        Route("/", site.page),
        Route("/page/{name:path}", site.page),
        Route("/health", site.health),
        Route("/p/{code}.{format}", site.picture),
        Route("/api", site.api, methods=["POST"]),
        Route("/setting", site.setting),
    ]
    if owner and owner.file:
        routes.append(Route("/file", site.save, methods=["PUT"]))
    failures = (HTTPException, BusyError, TooMuchError, ChangedOnDiskError, ClixdrawError)
    handlers: dict[Any, Any] = dict.fromkeys((*failures, ClientDisconnect, Exception), _refuse)
    app: ASGIApp = Starlette(routes=routes, exception_handlers=handlers, lifespan=site.running)
    if owner:
        return StrictHeaders(OwnerOnly(app, owner.token))
    return StrictHeaders(GZipMiddleware(app, compresslevel=2))


class _Site:
    def __init__(self, workers: Workers, owner: Owner | None) -> None:
        self.workers, self.owner = workers, owner
        self.file = owner.file if owner else None
        self.largest_file = largest_file(owner)
        self.assets = page_files()  # in memory, so that no request ever names a path on the disk

    @contextlib.asynccontextmanager
    async def running(self, app: Starlette) -> AsyncIterator[None]:
        self.workers.start()
        try:
            yield
        finally:
            self.workers.stop()

    async def page(self, request: Request) -> Response:
        name = request.path_params.get("name", "index.html")
        if name not in self.assets:
            raise HTTPException(HTTPStatus.NOT_FOUND)
        return _cacheable(request, self.assets[name], media_type(name), _ASK_EACH_TIME)

    async def health(self, request: Request) -> Response:
        if not self.workers.is_ready:
            raise BusyError
        return PlainTextResponse("ok\n", headers={"Cache-Control": "no-store"})

    async def picture(self, request: Request) -> Response:
        code, format = request.path_params["code"], request.path_params["format"]
        if format not in jobs.MEDIA_TYPES:
            message = "a picture's address ends in .png, .svg or .json"
            raise HTTPException(HTTPStatus.NOT_FOUND, message)
        reply = await self.for_client(request, jobs.picture, code, format)
        if reply.status != HTTPStatus.OK:
            return Response(reply.body, reply.status, media_type=reply.media_type)
        return _cacheable(request, reply.body, reply.media_type, _A_DAY)

    async def api(self, request: Request) -> Response:
        folder = self.file.path.parent if self.file else None
        reply = await self.for_client(request, jobs.answer, await self.body(request), folder)
        return Response(reply.body, reply.status, media_type=reply.media_type)

    async def setting(self, request: Request) -> Response:
        """Which command this is, and the file that it was opened for as it stands."""
        setting = {"isHosted": self.owner is None, "largestFile": self.largest_file}
        file = None
        if self.file:
            data, path = self.file.read(), self.file.path
            file = {"name": path.name, "path": str(path), "version": version(data)}
            file["data"] = base64.b64encode(data).decode()
        return JSONResponse({**setting, "file": file}, headers={"Cache-Control": "no-store"})

    async def save(self, request: Request) -> Response:
        assert self.file
        try:
            sent = json.loads(await self.body(request))
            text, read_at = str(sent["text"]), str(sent["version"])
        except (ValueError, LookupError, TypeError):
            raise ClixdrawError("this is not a request that the editor makes") from None
        if format := self.file.picture_format:
            data = await self.workers.run(jobs.redrawn, text, self.file.path.parent, format)
            if isinstance(data, str):
                raise ClixdrawError(f"the picture cannot be drawn, so it was not saved: {data}")
        else:
            data = self.file.encoded(text)
        self.file.save(data, read_at)
        return JSONResponse({"version": version(data)})

    async def for_client(self, request: Request, work: Callable[..., Any], *arguments: Any) -> Any:
        """A job that is given up if whoever asked for it goes away."""
        job = asyncio.ensure_future(self.workers.run(work, *arguments))
        leaving = asyncio.ensure_future(_until_gone(request))
        try:
            await asyncio.wait([job, leaving], return_when=asyncio.FIRST_COMPLETED)
            if not job.done():
                raise ClientDisconnect
            return job.result()
        finally:
            job.cancel()
            leaving.cancel()

    async def body(self, request: Request) -> bytes:
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            if len(body) > largest_body(self.owner):
                message = f"this is over the limit of {self.largest_file // limits.MIB} MiB"
                raise HTTPException(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, message)
        return bytes(body)


async def _until_gone(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


def _cacheable(request: Request, body: bytes, kind: str | None, policy: str) -> Response:
    tag = f'"{version(body)[:32]}"'
    headers = {"ETag": tag, "Cache-Control": policy}
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=HTTPStatus.NOT_MODIFIED, headers=headers)
    return Response(body, media_type=kind, headers=headers)


async def _refuse(request: Request, error: Exception) -> Response:
    """In words. The page's own requests get them as JSON."""
    status, words = _refusal(error)
    headers = {"Cache-Control": "no-store"}
    if status == HTTPStatus.SERVICE_UNAVAILABLE:
        headers["Retry-After"] = "2"
    if request.method in ("POST", "PUT"):
        return JSONResponse({"error": words}, status, headers)
    return PlainTextResponse(f"{words}\n", status, headers)


def _refusal(error: Exception) -> tuple[int, str]:
    match error:
        case HTTPException():
            return error.status_code, error.detail
        case BusyError():
            return HTTPStatus.SERVICE_UNAVAILABLE, "the server is busy. Try again in a moment"
        case TooMuchError():
            return HTTPStatus.REQUEST_ENTITY_TOO_LARGE, (
                "this board takes more time or memory than the server allows. "
                "Use a smaller map, or fewer figures or panels"
            )
        case ChangedOnDiskError():
            return HTTPStatus.CONFLICT, "the file has changed on disk"
        case ClixdrawError():
            return HTTPStatus.BAD_REQUEST, str(error)
        case ClientDisconnect():
            return HTTPStatus.BAD_REQUEST, "the request was cut short"
    return HTTPStatus.INTERNAL_SERVER_ERROR, "clixdraw failed on this board. Please report it"
