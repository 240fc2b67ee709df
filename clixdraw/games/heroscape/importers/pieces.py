"""The pieces that both map editors place, and the hexes that each covers."""

from enum import Enum, auto

from clixdraw.geometry.hex import Axial, turned
from clixdraw.record import MutableRecord, Record, field

_ROWS = {
    "1": [(0, 0)],
    "ahead": [(1, 1)],
    "2": [(0, 1)],
    "3": [(0, 1), (0, 0)],
    "4": [(0, 1), (0, 1)],
    "6": [(0, 2), (-1, 1)],
    "7": [(0, 1), (-1, 1), (-1, 0)],
    "24": [(0, 1), (-1, 1), (-1, 1), (-2, 2), (-2, 2), (-3, 2)],
    "line-3": [(0, 2)],
    "line-4": [(0, 3)],
    "line-5": [(0, 4)],
    "walk-7": [(0, 3), (0, 2)],
    "walk-9": [(0, 4), (0, 3)],
    "slab-6": [(0, 1), (0, 3)],
}
"""Each shape before it is turned: for each row, its first and last q. It turns about (0, 0)."""
_OWN_SHAPES = {
    ("road", 5): "line-5",
    ("concrete", 6): "slab-6",
    ("wall_walk", 7): "walk-7",
    ("wall_walk", 9): "walk-9",
}
Side = tuple[Axial, int]
"""A hex of a shape, and the direction in which one of its sides faces."""
Column = tuple[Axial, int, int]
"""A hex of a shape, and the levels above its slot at which the piece starts and ends there."""
START_TEAMS = ("red", "green", "blue", "yellow", "pink", "teal", "orange", "purple")


class Family(Enum):
    TILE = auto()
    OBSTACLE = auto()
    PLINTH = auto()
    """An obstacle on a tile of its own."""
    ARCH = auto()
    WALL = auto()
    LADDER = auto()
    GLYPH = auto()
    START = auto()
    SKIPPED = auto()


class Kind(Record):
    family: Family
    name: str
    """A terrain, an obstacle, a wall, a glyph or a team; for a skipped piece, the reason."""
    shape: str = "1"
    height: int | None = None
    sides: tuple[Side, ...] = ()
    """Where a wall or a ladder runs, before it is turned."""
    lift: int = 0
    """How many levels above its slot a wall starts."""
    columns: tuple[Column, ...] = ()
    """In place of `shape` and `height`, for a piece that is not equally tall on all its hexes."""


class Piece(Record):
    kind: Kind
    hexes: tuple[Axial, ...]
    """The pivot first."""
    slot: int
    turn: int
    """For a piece that hangs on a tile, the direction in which that tile lies."""


class Plan(MutableRecord):
    """What a map file holds."""

    title: str
    pieces: list[Piece] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def tile(terrain: str, size: int) -> Kind | None:
    shape = _OWN_SHAPES.get((terrain, size), str(size))
    return Kind(Family.TILE, terrain, shape) if shape in _ROWS else None


def unknown(code: object) -> Kind:
    return Kind(Family.SKIPPED, f"piece {code} is not known")


def hexes_of(kind: Kind, turn: int) -> list[Axial]:
    if kind.columns:
        return [turned(at, turn) for at, _, _ in kind.columns]
    return footprint(kind.shape, turn)


def footprint(shape: str, turn: int) -> list[Axial]:
    rows = enumerate(_ROWS[shape])
    return [turned((q, r), turn) for r, (first, last) in rows for q in range(first, last + 1)]


def moved(hexes: list[Axial], by: Axial) -> tuple[Axial, ...]:
    return tuple((q + by[0], r + by[1]) for q, r in hexes)


def _zigzag(length: int) -> tuple[Side, ...]:
    """The two lower sides of each hex in a row."""
    return tuple(((q, 0), way) for q in range(length) for way in (1, 2))


_AHEAD: tuple[Side, ...] = (((0, 0), 0),)
_PAST_CORNER: tuple[Side, ...] = (((1, 0), 2),)
"""The edge that runs straight out from the pivot's corner, half a turn on from east."""

EVERGREENS = {height: Kind(Family.OBSTACLE, "tree", "1", height) for height in (10, 11, 12)}
EVERGREENS[15] = Kind(Family.OBSTACLE, "tree", "4", 15)
GLACIERS = {
    size: Kind(Family.OBSTACLE, "glacier", str(size), height)
    for size, height in ((1, 7), (3, 9), (4, 11), (6, 17))
}
OUTCROPS = {
    1: Kind(Family.OBSTACLE, "outcrop", "1", 7),
    3: Kind(Family.OBSTACLE, "outcrop", "3", 9),
}
RUINS = {
    size: Kind(Family.WALL, "ruin", shape, sides=(*_zigzag(size), ((0, 0), 3)))
    for size, shape in ((2, "2"), (3, "line-3"))
}
HIVE = Kind(Family.OBSTACLE, "hive", "6")
PILLAR = Kind(Family.OBSTACLE, "pillar")
ROAD_WALL = Kind(Family.WALL, "stone", "line-4", sides=_zigzag(4), lift=1)
BATTLEMENT = Kind(Family.WALL, "battlement", sides=_AHEAD, lift=1)
LADDER = Kind(Family.LADDER, "ladder", sides=_AHEAD)
FORTIFIED_WALL = Kind(
    Family.WALL,
    "fortified",
    sides=(((-1, 0), 2), ((-1, 0), 1), *_zigzag(1), ((0, 0), 0), ((1, -1), 1), ((1, -1), 0)),
)
LAUR_SHORT = Kind(Family.WALL, "laur", sides=_AHEAD)
LAUR_LONG = Kind(Family.WALL, "laur", sides=_PAST_CORNER)
LAUR_ARCH = Kind(Family.WALL, "laur", height=1, sides=_PAST_CORNER, lift=8)
LAUR_RUBBLE = Kind(Family.OBSTACLE, "rubble", "ahead")
CASTLE_BASE = Kind(Family.OBSTACLE, "castle", "1", 1)
CASTLE_WALL = Kind(Family.OBSTACLE, "castle", "1", 9)
ARCH, DOOR = Kind(Family.ARCH, "open", "line-3", 10), Kind(Family.ARCH, "door", "line-3", 10)
MARVEL_RUIN = Kind(Family.SKIPPED, "the Marvel ruin is not modelled")
SHROUDSHROOMS = {
    height: Kind(Family.OBSTACLE, "shroudshroom", shape, height)
    for height, shape in ((7, "1"), (10, "1"), (13, "3"))
}
CANNON = Kind(Family.OBSTACLE, "cannon")
ROPE_LADDER = Kind(Family.LADDER, "rope ladder", sides=_AHEAD)
SHIP_WALL = Kind(
    Family.OBSTACLE,
    "ship",
    columns=(
        *(((q, 0), 0, 9) for q in range(3)),
        ((3, 0), 0, 1),
        ((1, -1), 1, 2),
        ((2, -1), 1, 2),
    ),
)
SHIP_BOW = Kind(
    Family.OBSTACLE,
    "ship",
    columns=(
        ((0, 0), 0, 13),
        ((1, 0), 0, 12),
        ((2, 0), 0, 10),
        ((3, 0), 0, 1),
        ((-1, 0), 2, 13),
        ((0, -1), 0, 13),
        ((1, -1), 1, 6),
        ((2, -1), 1, 6),
        ((1, -2), 0, 12),
    ),
)
