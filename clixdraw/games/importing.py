"""What the readers of other programs' maps and cards share."""

from collections.abc import Iterable, Sequence
from typing import Any

from clixdraw import limits
from clixdraw.errors import Fault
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


class CardError(ValueError):
    """What is wrong with a file of cards, and where."""

    def __init__(self, message: str, line: int = 1, column: int = 1) -> None:
        super().__init__(message)
        self.line = line
        self.column = column

    def fault(self, file: str) -> Fault:
        return Fault(str(self), file, line=self.line, column=self.column)


class Card(Record):
    ids: tuple[str, ...]
    """Whatever may follow the `#` in `set.xml#ID`."""
    keys: dict[str, Any]
    """The figure, as a board writes it."""
    warnings: Sequence[str] = ()
    """Those of its file's warnings that are about this card."""


class Cards(Record):
    title: str
    cards: Sequence[Card]
    warnings: Sequence[str] = ()
