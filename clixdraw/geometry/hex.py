"""The hex grid: pointy-top, with the second row and every other one shifted right.

Counting is done in axial integers. Corners lie on an integer lattice, half a hex wide and half a
side tall, so outlines meet exactly before they are scaled. A hex is one unit from side to side.
"""

import math
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw import limits
from clixdraw.geometry.cells import Cell, Edge, Grid, column_name, spoken
from clixdraw.geometry.surface import XY, XYZ, Box, Tick

Axial = tuple[int, int]

DIRECTIONS: tuple[Axial, ...] = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
"""East first, then clockwise."""
SIDE = 1 / math.sqrt(3)
ROW = 1.5 * SIDE

_LATTICE = (0.5, SIDE / 2)
_CORNERS = ((1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1), (0, -2))
_SLACK = 1e-6


class Space(NamedTuple):
    """A hex at one level, for maps where one surface may lie over another."""

    column: int
    row: int
    level: int

    @property
    def hex(self) -> Cell:
        return Cell(self.column, self.row)

    def __str__(self) -> str:
        return f"{self.hex}@{self.level}"


Place = Cell | Space


def hex_of(place: Place) -> Cell:
    return Cell(place.column, place.row)


def to_axial(place: Place) -> Axial:
    return place.column - place.row // 2, place.row


def from_axial(q: int, r: int) -> Cell:
    return Cell(q + r // 2, r)


def turned(at: Axial, sixths: int) -> Axial:
    """Turned clockwise about the origin."""
    q, r = at
    for _ in range(sixths % 6):
        q, r = -r, q + r
    return q, r


@lru_cache(maxsize=1 << 14)
def neighbours(cell: Cell) -> tuple[Cell, ...]:
    """The six hexes round one, in the order of `DIRECTIONS`."""
    q, r = to_axial(cell)
    return tuple(from_axial(q + dq, r + dr) for dq, dr in DIRECTIONS)


def flanks(a: Cell, b: Cell) -> tuple[Cell, Cell]:
    """The two hexes that touch both of two neighbours."""
    around = neighbours(a)
    way = around.index(b)
    return around[way - 1], around[(way + 1) % 6]


def distance(a: Place, b: Place) -> int:
    (aq, ar), (bq, br) = to_axial(a), to_axial(b)
    return max(abs(aq - bq), abs(ar - br), abs(aq + ar - bq - br))


def centre(place: Place) -> XY:
    x, y = _on_lattice(place)
    return x * _LATTICE[0], y * _LATTICE[1]


def anchors(spaces: Iterable[Space]) -> tuple[XYZ, ...]:
    """The middle of each space, with its level."""
    return tuple((*centre(space), space.level) for space in spaces)


def hex_at(point: XY) -> Cell:
    """The hex that a point is in, or one of them if it is on a border."""
    row = round((point[1] - SIDE) / ROW)
    near = Cell(round(point[0] - 0.5 - row % 2 / 2), row)
    return min((near, *neighbours(near)), key=lambda cell: round(math.dist(centre(cell), point), 6))


def between(a: Place, b: Place) -> XY:
    """The middle of the side that two neighbours share."""
    (ax, ay), (bx, by) = centre(a), centre(b)
    return (ax + bx) / 2, (ay + by) / 2


def corners(place: Place) -> list[XY]:
    """The side that faces direction `n` runs from corner `n` to the next."""
    return [(x * _LATTICE[0], y * _LATTICE[1]) for x, y in _corners(place)]


def side_between(a: Cell, b: Cell) -> tuple[XY, XY]:
    way, around = neighbours(a).index(b), corners(a)
    return around[way], around[(way + 1) % 6]


def hexagon(place: Place) -> BaseGeometry:
    return shapely.Polygon(corners(place))


def cover(places: Iterable[Place]) -> BaseGeometry:
    rings = [_corners(cell) for cell in sorted(set(map(hex_of, places)))]
    limits.budget().spend(12 * len(rings))
    if not rings:
        return shapely.Polygon()
    return _scaled(shapely.coverage_union_all(shapely.polygons(rings)).normalize())


def edge_lines(edges: Iterable[Edge]) -> BaseGeometry:
    """Edges as lines, joined where they meet."""
    segments = []
    for first, second in sorted(set(edges)):
        around, way = _corners(first), neighbours(first).index(second)
        segments.append([around[way], around[(way + 1) % 6]])
    if not segments:
        return shapely.MultiLineString()
    lines: BaseGeometry = shapely.multilinestrings(segments)
    return _scaled(shapely.line_merge(lines))


def base_shape(places: Iterable[Place], radius: float) -> BaseGeometry:
    """A disc on one hex, a capsule on two."""
    spine = shapely.MultiPoint([centre(place) for place in places]).convex_hull
    return spine.buffer(radius, quad_segs=12)


def _on_lattice(place: Place) -> tuple[int, int]:
    return 2 * place.column + 1 + place.row % 2, 3 * place.row + 2


def _corners(place: Place) -> list[tuple[int, int]]:
    x, y = _on_lattice(place)
    return [(x + dx, y + dy) for dx, dy in _CORNERS]


def _scaled(shape: BaseGeometry) -> BaseGeometry:
    return shapely.transform(shape, lambda points: points * _LATTICE)


class HexGrid(Grid):
    holes: frozenset[Cell] = frozenset()
    """Hexes that have a name but no floor."""

    noun = "hex"
    nouns = "hexes"

    def sides(self, cell: Cell) -> tuple[Cell, ...]:
        return neighbours(cell)

    def straight(self, start: Cell, end: Cell) -> list[Cell] | None:
        (q, r), steps = to_axial(start), distance(start, end)
        for dq, dr in DIRECTIONS:
            if (q + dq * steps, r + dr * steps) == to_axial(end):
                return [from_axial(q + dq * n, r + dr * n) for n in range(1, steps + 1)]
        return None

    def distance(self, start: Place, end: Place) -> int:
        return distance(start, end)

    def describe(self, places: Iterable[Place]) -> str:
        return spoken(map(hex_of, places))

    @property
    def bounds(self) -> Box:
        shift = 0.5 if self.rows > 1 else 0
        return Box(0, 0, self.columns + shift, self.rows * ROW + SIDE / 2)

    @cached_property
    def floor(self) -> BaseGeometry:
        return cover(cell for cell in self.cells if cell not in self.holes)

    def centre(self, place: Place) -> XY:
        return centre(place)

    def cover(self, places: Iterable[Place]) -> BaseGeometry:
        return cover(places)

    def crop(self, box: Box) -> Box:
        """Out to half a hex across, and to the points of whole rows down."""
        whole = self.bounds
        return Box(
            max(0, math.floor(2 * box.left + _SLACK) / 2),
            max(0, math.floor(box.top / ROW + _SLACK) * ROW),
            min(whole.right, math.ceil(2 * box.right - _SLACK) / 2),
            min(whole.bottom, math.ceil((box.bottom - SIDE / 2) / ROW - _SLACK) * ROW + SIDE / 2),
        )

    def lines(self, view: Box) -> BaseGeometry:
        near = view.grown(1)
        tiled = {
            cell
            for cell in self.cells
            if cell not in self.holes and near.holds(Box.centred(centre(cell), 0, 0))
        }
        return edge_lines(
            Edge.between(cell, other)
            for cell in tiled
            for other in neighbours(cell)[:3]
            if other in tiled
        )

    def ticks(self, view: Box) -> tuple[list[Tick], list[Tick]]:
        """The letters stand over the hexes of the top row in view."""
        rows = [row for row in range(self.rows) if view.top < centre(Cell(0, row))[1] < view.bottom]
        top = rows[0] if rows else 0
        across = (Tick(centre(Cell(x, top))[0], column_name(x)) for x in range(self.columns))
        return (
            [tick for tick in across if view.left + _SLACK < tick.at < view.right - _SLACK],
            [Tick(centre(Cell(0, row))[1], str(row + 1)) for row in rows],
        )
