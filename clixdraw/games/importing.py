"""What the readers of other programs' maps share."""

from collections.abc import Iterable, Sequence
from typing import Any

from clixdraw import limits
from clixdraw.record import Record

_MOST_WARNINGS = 20


class Imported(Record):
    """Another program's map file, as the `map` of a board."""

    title: str
    map: dict[str, Any]
    warnings: Sequence[str] = ()


def require_few_values(data: bytes) -> None:
    """Before JSON is parsed, since a file of tiny values takes many times its size in memory."""
    values = data.count(b",") + data.count(b"[")
    if values > limits.MAP_VALUES:
        raise ValueError(
            f"this map file holds about {values:,} values; the limit is {limits.MAP_VALUES:,}"
        )


def require_few_pieces(pieces: int, noun: str = "pieces") -> None:
    if pieces > limits.MAP_PIECES:
        raise ValueError(f"this map has {pieces:,} {noun}; the limit is {limits.MAP_PIECES:,}")


def few_warnings(warnings: Iterable[str]) -> list[str]:
    """Each once, and not so many that they bury the rest."""
    distinct = list(dict.fromkeys(warnings))
    if len(distinct) > _MOST_WARNINGS:
        distinct[_MOST_WARNINGS:] = [f"there are {len(distinct) - _MOST_WARNINGS:,} more warnings"]
    return distinct
