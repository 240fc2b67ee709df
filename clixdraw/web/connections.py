"""Connections that cannot hold the server up: slow ones are dropped, and all share one buffer."""

import asyncio
from typing import Any

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

MOST_CONNECTIONS = 500
_SECONDS = 5
_LEAST_BYTES = 2_000
"""A client that the server is waiting for must send or take this much in so many seconds."""
_BUSY = b"the server is busy. Try again in a moment\n"
_REFUSAL = (
    b"HTTP/1.1 503 Service Unavailable\r\nRetry-After: 2\r\nConnection: close\r\n"
    b"Content-Type: text/plain\r\nContent-Length: %d\r\n\r\n%s" % (len(_BUSY), _BUSY)
)


def guarded_protocol(most_bytes: int) -> type[H11Protocol]:
    """`most_bytes` is for all the requests that have not been answered yet, together."""

    class Limited(_Connection):
        shared_bytes = most_bytes

    return Limited


class _Connection(H11Protocol):
    """Uvicorn times a connection out only between requests, and limits each head by itself."""

    shared_bytes: int

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self.held = 0
        self.last_heard = self.loop.time()
        self._recent = self._unsent = 0
        self._was_waiting = True
        self._timer: asyncio.TimerHandle = self.loop.call_later(_SECONDS, self._check)
        others = [other for other in self._open() if other is not self]
        if len(others) >= MOST_CONNECTIONS:
            _quietest(others, otherwise=self).drop()

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self.held += len(data)
        self._recent += len(data)
        self.last_heard = self.loop.time()
        while not self.transport.is_closing():
            holding = [each for each in self._open() if each.held]
            if sum(each.held for each in holding) <= self.shared_bytes:
                super().data_received(data)
                return
            _quietest(holding, otherwise=self).drop()

    def on_response_complete(self) -> None:
        self.held = 0
        self._was_waiting = False
        super().on_response_complete()

    @property
    def is_waiting(self) -> bool:
        """Whether the server is waiting for the client."""
        has_more_to_send = self.conn.their_state in (h11.IDLE, h11.SEND_BODY)
        return has_more_to_send or self.transport.get_write_buffer_size() > 0

    def drop(self) -> None:
        if self.held and self.conn.our_state in (h11.IDLE, h11.SEND_RESPONSE):
            self.transport.write(_REFUSAL)
        self.transport.abort()

    def _open(self) -> list["_Connection"]:
        ours = (each for each in self.connections if isinstance(each, _Connection))
        return [each for each in ours if not each.transport.is_closing()]

    def _check(self) -> None:
        unsent = self.transport.get_write_buffer_size()
        moved = self._recent + abs(self._unsent - unsent)
        if self._was_waiting and self.is_waiting and moved < _LEAST_BYTES:
            self.drop()
            return
        self._recent, self._unsent, self._was_waiting = 0, unsent, self.is_waiting
        self._timer = self.loop.call_later(_SECONDS, self._check)


def _quietest(connections: list[_Connection], otherwise: _Connection) -> _Connection:
    """Of those that the server is waiting for, the one that has been silent for longest."""
    waiting = (each for each in connections if each.is_waiting)
    return min(waiting, key=lambda each: each.last_heard, default=otherwise)
