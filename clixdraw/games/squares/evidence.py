"""What the findings of the square-grid games are made of."""

from enum import StrEnum

from clixdraw.games.reasons import Reason
from clixdraw.geometry.cells import Cell, Edge
from clixdraw.record import Record


class Kind(StrEnum):
    """What a square, an edge or an obstacle is. Each value is the players' word for it."""

    CLEAR = "clear"
    HINDERING = "hindering"
    WATER = "water"
    OBSCURING = "obscuring"
    SPECIAL = "special"
    BLOCKING = "blocking"
    OBSTACLE = "obstacle"
    GAP = "gap"
    """A space that is on no tile."""

    OBJECT = "object"
    HEAVY_OBJECT = "heavy object"
    DEBRIS = "debris"
    SMOKE = "smoke"
    BARRIER = "barrier"
    ELEVATED = "elevated"
    """A marker that raises its squares."""

    WALL = "wall"
    DOOR = "door"
    WINDOW = "window"
    CLOSED_DOOR = "closed door"
    OPEN_DOOR = "open door"

    FIGURE = "figure"
    HOSTAGE = "hostage"
    """A bystander whom the mover seizes."""
    HEIGHT = "height"
    """A square that is too high."""
    DROP = "drop"
    """A square that is too low."""
    LEVEL = "level"
    """A change of level, up or down."""
    EDGE = "edge"
    """The edge of the map."""
    START = "starting area"
    STAIRS = "stairs"
    MARKER = "marker"
    """A marker of any kind."""
    EMPTY = "empty"
    """A square of a starting area that should be filled."""


class Obstacle(Record, order=True):
    """Something that matters to a step, a line or a base."""

    kind: Kind
    at: Cell | Edge
    figure: str = ""


class Breach(Record):
    """A rule that is broken. On a path, `step` is the first step that cannot be taken."""

    code: Reason
    rule: str
    obstacles: tuple[Obstacle, ...] = ()
    step: int | None = None

    @property
    def figures(self) -> list[str]:
        """The names of those among its obstacles, each once."""
        return list(dict.fromkeys(it.figure for it in self.obstacles if it.figure))


class Side(Record):
    """One side of a corner, with whatever closes it."""

    flank: Cell
    obstacles: tuple[Obstacle, ...]
