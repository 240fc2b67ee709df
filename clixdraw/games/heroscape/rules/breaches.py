"""The ways in which a step, or a resting place, can break the rules."""

from enum import Enum, auto

from clixdraw.games.reasons import Reason
from clixdraw.geometry.hex import Space
from clixdraw.record import Record


class Cause(Enum):
    OBSTACLE = auto()
    GAP = auto()
    OVERHANG = auto()
    NARROW = auto()
    UNEVEN = auto()
    ASTRIDE = auto()
    OCCUPIED = auto()
    ENEMY = auto()
    ENGAGED_FRIEND = auto()
    WALL = auto()
    TOO_HIGH = auto()
    MUST_STOP = auto()
    TOO_FAR = auto()
    NO_LADDERS = auto()
    """The figure is too big for them."""
    RUNG_SKIPPED = auto()
    RUNG_OUT_OF_REACH = auto()
    LADDER_IGNORED = auto()
    LADDER_TAKEN = auto()


_OWN_REASONS = {
    Cause.OCCUPIED: Reason.OCCUPIED,
    Cause.TOO_HIGH: Reason.TOO_HIGH,
    Cause.MUST_STOP: Reason.MUST_STOP,
    Cause.TOO_FAR: Reason.TOO_FAR,
}


class Breach(Record):
    cause: Cause
    at: Space
    what: str = ""
    """The figure, obstacle, wall or stop concerned."""
    step: int | None = None
    """Within a journey, the index of the step that may not be taken. None for a resting place."""

    @property
    def is_figure(self) -> bool:
        return self.cause in (Cause.ENEMY, Cause.ENGAGED_FRIEND)

    @property
    def is_misfit(self) -> bool:
        return self.cause in (Cause.OVERHANG, Cause.NARROW)

    @property
    def reason(self) -> Reason:
        if self.cause in _OWN_REASONS:
            return _OWN_REASONS[self.cause]
        return Reason.NO_ROOM if self.step is None else Reason.BLOCKED
