"""What the server asks of its workers. Only a worker imports the rules and the drawing."""

import json
from http import HTTPStatus
from pathlib import Path

from clixdraw.errors import ClixdrawError, Fault, TooMuchWorkError
from clixdraw.parsing import links
from clixdraw.record import Record

MEDIA_TYPES = {"png": "image/png", "svg": "image/svg+xml", "json": "application/json"}


class Reply(Record):
    status: HTTPStatus
    media_type: str
    body: bytes


def warm_up() -> None:
    """Draw once, so that the first visitor does not wait for imports."""
    from clixdraw import games
    from clixdraw.web.exchange import exchange

    text = exchange({"job": "start"})["text"]
    exchange({"job": "show", "text": text})
    exchange({"job": "catalogue", "game": games.DEFAULT_GAME})
    exchange({"job": "export", "text": text, "what": "png"})


def answer(body: bytes, folder: Path | None) -> Reply:
    """The editor's function, on a request as it arrived."""
    from clixdraw.web.exchange import exchange

    try:
        request = json.loads(body)
    except (ValueError, RecursionError):
        return _json({"error": "this request is not JSON"}, HTTPStatus.BAD_REQUEST)
    reply = exchange(request, folder)
    return _json(reply, HTTPStatus.BAD_REQUEST if "error" in reply else HTTPStatus.OK)


def picture(code: str, format: str) -> Reply:
    """What a picture's address gives."""
    from clixdraw.api import load_link, render
    from clixdraw.picture.picture import artwork_of
    from clixdraw.publishing.reports import board_json
    from clixdraw.web.reader import NAME

    try:
        data = links.decode(code)
    except links.LinkTooLargeError as error:
        return _refusal((Fault(str(error)),), format, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    except ValueError as error:
        return _refusal((Fault(str(error)),), format, HTTPStatus.BAD_REQUEST)
    try:
        board = load_link(data, NAME)
        if format == "json":
            return _json(board_json(board, NAME), HTTPStatus.OK)
        return Reply(HTTPStatus.OK, MEDIA_TYPES[format], artwork_of(render(board)).encoded(format))
    except TooMuchWorkError as error:
        return _refusal(error.faults, format, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    except ClixdrawError as error:
        return _refusal(error.faults, format, HTTPStatus.BAD_REQUEST)


def _refusal(faults: tuple[Fault, ...], format: str, status: HTTPStatus) -> Reply:
    from clixdraw.publishing.reports import faults_json
    from clixdraw.web.reader import NAME

    if format == "json":
        return _json(faults_json(faults, NAME), status)
    words = "".join(f"{fault}\n" for fault in faults)
    return Reply(status, "text/plain", words.encode(errors="replace"))


def _json(value: object, status: HTTPStatus) -> Reply:
    return Reply(status, MEDIA_TYPES["json"], json.dumps(value, separators=(",", ":")).encode())


def redrawn(text: str, folder: Path, format: str) -> bytes | str:
    """A picture that carries the board, or the reason that there can be none."""
    from clixdraw.picture.artwork import Artwork, Options
    from clixdraw.web.reader import Reader

    try:
        board = Reader(folder).load(text)
        board.require_expected()
        artwork = Artwork(board, Options(whole_source=True))
        if artwork.source is None:
            return "the board is over 1 MiB, so the picture could not carry it"
        return artwork.encoded(format)
    except ClixdrawError as error:
        return error.faults[0].message
