"""What the rules hand to words and pictures when something is wrong."""

from dataclasses import dataclass

from clixdraw.games.mageknight.figures import Figure
from clixdraw.geometry.circles import Point


@dataclass(frozen=True)
class Breach:
    """One rule that a figure breaks."""

    cause: str
    figure: Figure
    others: tuple[Figure, ...] = ()
    """The figures that it runs into, or should be touching."""
    what: str = ""
    """A kind of terrain, or an ability."""
    at: Point | None = None
    distance: float = 0
    """How far along the line it happens, or how wide the gap is."""
