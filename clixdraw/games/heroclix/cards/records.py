"""A card as a file gives it."""

from collections.abc import Sequence

from clixdraw.record import Record

SLOTS = ("speed", "attack", "defense", "damage")


class Slot(Record):
    """One of the four values of a click."""

    value: str
    power: str = ""
    """The name of its standard power, or of whatever stands in the place of one."""
    special: str | None = None
    """The title of its special power, which is empty if the file gives none."""


class Text(Record):
    """A trait, or the special power of one of the `SLOTS`."""

    slot: str | None
    title: str
    body: str


class Printed(Record):
    """What a card says, whichever format it came in."""

    name: str
    ids: tuple[str, ...]
    place: tuple[int, int]
    """Its line and column."""
    clicks: Sequence[Sequence[Slot]]
    texts: Sequence[Text]
    symbols: Sequence[str]
    improved: Sequence[tuple[str, str]]
    """As in `("Movement", "Ignores Characters")`."""
    teams: Sequence[str]
    keywords: Sequence[str]
    range: str
    targets: str
    points: str
    base: str = ""
    click: int = 1
    warnings: Sequence[str] = ()
