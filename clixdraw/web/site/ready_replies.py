"""Replies that are the same for everyone, so that the page need not wait for the engine."""

from collections.abc import Iterator

from clixdraw import games
from clixdraw.web.exchange import exchange
from clixdraw.web.written import Json


def ready_replies() -> list[tuple[Json, Json]]:
    """Each job, without the keys that are false or empty, and its reply."""
    return [(job, exchange(job)) for job in _jobs()]


def _jobs() -> Iterator[Json]:
    start = {"job": "start"}
    yield start
    yield from ({"job": "catalogue", "game": game} for game in games.GAMES)
    for look in ({}, {"dark": True}):
        yield {"job": "show", "text": exchange(start)["text"], **look}
        yield {"job": "gallery", **look}
        yield from ({"job": "swatches", "game": game, **look} for game in games.GAMES)
