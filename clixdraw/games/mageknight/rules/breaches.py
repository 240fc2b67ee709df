"""The ways in which a figure can break the rules. Words and pictures are made from these."""

from enum import StrEnum, auto

from clixdraw.games.mageknight.figures import Ability, Figure
from clixdraw.games.mageknight.map import Terrain
from clixdraw.geometry.circles import Point
from clixdraw.record import Record


class Cause(StrEnum):
    # A base has no room.
    ON_BASE = auto()
    ON_TERRAIN = auto()
    OVER_EDGE = auto()

    # A path is barred.
    THROUGH_BASE = auto()
    BETWEEN_BASES = auto()
    THROUGH_TERRAIN = auto()
    OFF_TABLE = auto()
    NO_ROUTE = auto()
    TOO_FAR = auto()

    # Terrain ends a move.
    ENTERS = auto()
    CLIMBS = auto()
    DESCENDS = auto()
    CROSSES_WALL = auto()

    # A line of fire meets something.
    HINDERED = auto()
    BEHIND_BASE = auto()
    BEHIND_TERRAIN = auto()
    BEHIND_HILL = auto()
    STEALTH = auto()

    # An attack may not be made.
    FRIENDLY_TARGET = auto()
    NO_CONTACT = auto()
    FACES_AWAY = auto()
    NO_RANGE = auto()
    FIRER_ENGAGED = auto()
    TARGET_ENGAGED = auto()
    OUT_OF_ARC = auto()
    OUT_OF_RANGE = auto()
    BEGAN_ENGAGED = auto()
    RAN_TOO_FAR = auto()

    # A figure is left out of a formation.
    BARRED = auto()
    OTHER_TEAM = auto()
    APART = auto()
    CUT_OFF = auto()
    FACTION = auto()
    LOST_LINK = auto()
    NO_SHYFT = auto()
    FAR_FROM_SHYFT = auto()
    ONE_TOO_MANY = auto()


class Breach(Record):
    """One rule that a figure breaks."""

    cause: Cause
    figure: Figure
    others: tuple[Figure, ...] = ()
    """The figures that it runs into, or should be touching."""
    terrain: Terrain | None = None
    at: Point | None = None
    distance: float = 0
    """How far along the line it happens, or how wide the gap is."""
    ability: Ability | None = None
