"""Runs the server until Ctrl-C."""

import socket

import uvicorn
from starlette.types import ASGIApp

from clixdraw import limits
from clixdraw.errors import ClixdrawError
from clixdraw.web.connections import guarded_protocol

_LONGEST_ADDRESS = 2 * limits.BOARD_BYTES
_UPLOADS_AT_ONCE = 4
"""Of the largest size. There is room for any number of ordinary ones."""


def listen(host: str, port: int) -> socket.socket:
    """Bound before the server starts, so that its address can be printed and opened at once."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        reason = (error.strerror or str(error)).partition(" (while")[0].lower()
        raise ClixdrawError(
            f"cannot listen on port {port} of {host}: {reason}. Name another with --port"
        ) from None
    # Without this, a reply's body waits some 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def run(app: ASGIApp, listener: socket.socket, largest_body: int) -> None:
    config = uvicorn.Config(
        app,
        http=guarded_protocol(_UPLOADS_AT_ONCE * largest_body),
        ws="none",
        lifespan="on",
        log_level="warning",
        access_log=False,  # an address holds a whole board, or the token
        server_header=False,
        timeout_graceful_shutdown=2,
        h11_max_incomplete_event_size=_LONGEST_ADDRESS,
    )
    uvicorn.Server(config).run(sockets=[listener])
