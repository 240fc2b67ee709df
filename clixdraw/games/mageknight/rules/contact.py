"""Base contact and arcs."""

import math
from collections.abc import Iterator, Sequence
from enum import StrEnum

import shapely

from clixdraw import limits
from clixdraw.games.mageknight.doubts import Doubt
from clixdraw.games.mageknight.figures import Figure
from clixdraw.games.mageknight.map import TOUCH_LIMIT, Piece, Terrain
from clixdraw.games.mageknight.position import Position
from clixdraw.geometry import circles
from clixdraw.geometry.circles import Point, turn_between
from clixdraw.record import Record

REAR_ARC = 90
"""MK-BASE-4."""
_ON_THE_EDGE = 0.05
"""Degrees. An arc's edge is inside it (MK-BASE-6), even for a point typed to three decimals."""


class Arc(StrEnum):
    FRONT = "front"
    FLANK = "flank"
    REAR = "rear"


def rim_gap(position: Position, figure: Figure, other: Figure) -> float:
    """The space between two bases. It is negative if they overlap."""
    limits.budget().spend(2)
    diameter = min(position.map.base, position.map.spacing)
    return math.dist(*nearest_centres(position, figure, other)) - diameter


def nearest_centres(position: Position, figure: Figure, other: Figure) -> tuple[Point, Point]:
    return min(_centre_pairs(position, figure, other), key=lambda pair: math.dist(*pair))


def touching_centres(
    position: Position, figure: Figure, other: Figure
) -> list[tuple[Point, Point]]:
    """The centres of each two circles that touch (MK-BASE-5)."""
    limits.budget().spend(2)
    reach = max(position.map.base, position.map.spacing) + TOUCH_LIMIT
    return [pair for pair in _centre_pairs(position, figure, other) if math.dist(*pair) <= reach]


def _centre_pairs(position: Position, figure: Figure, other: Figure) -> list[tuple[Point, Point]]:
    if not (figure.mounted or other.mounted):
        return [(figure.dot, other.dot)]
    return [(a.centre, b.centre) for a in position.circles(figure) for b in position.circles(other)]


def midpoint(start: Point, end: Point) -> Point:
    return Point((start.x + end.x) / 2, (start.y + end.y) / 2)


def contacts(position: Position, figure: Figure, other: Figure) -> list[Point]:
    """The points at which two bases touch."""
    return [midpoint(*pair) for pair in touching_centres(position, figure, other)]


def touches(position: Position, figure: Figure, other: Figure) -> bool:
    return bool(touching_centres(position, figure, other))


def enemies_touching(position: Position, figure: Figure) -> list[Figure]:
    return [
        o for o in position.others(figure) if o.opposes(figure) and touches(position, figure, o)
    ]


def terrain_gap(position: Position, figure: Figure, piece: Piece) -> float:
    return min(circles.gap(piece.shape, c.centre) - c.radius for c in position.circles(figure))


def touches_terrain(position: Position, figure: Figure, piece: Piece) -> bool:
    return terrain_gap(position, figure, piece) <= TOUCH_LIMIT


def in_front(figure: Figure, point: Point) -> bool:
    """MK-BASE-3, measured at the dot even on a double base (MK-MOUNT-3)."""
    return turn_between(figure.heading, figure.dot.bearing(point)) <= figure.arc / 2 + _ON_THE_EDGE


def faces(position: Position, figure: Figure, other: Figure) -> bool:
    """Whether a figure touches another with its front arc."""
    return any(in_front(figure, point) for point in contacts(position, figure, other))


def arc_at(position: Position, figure: Figure, points: Sequence[Point]) -> Arc | None:
    """The arc in which a figure is touched. The rear counts if any of the points is in it."""
    if not points:
        return None
    rear = position.circles(figure)[-1].centre
    width = 360 if position.reads_otherwise(Doubt.REAR_ARC) else REAR_ARC
    for point in points:
        off_the_back = turn_between(figure.heading + 180, rear.bearing(point))
        if off_the_back <= width / 2 + _ON_THE_EDGE and not in_front(figure, point):
            return Arc.REAR
    return Arc.FRONT if any(in_front(figure, point) for point in points) else Arc.FLANK


def across_low_wall(position: Position, figure: Figure, other: Figure) -> Point | None:
    """Where two figures meet, if a low wall is all that keeps them apart (MK-TERR-7)."""
    ends = nearest_centres(position, figure, other)
    for wall in position.map.pieces(Terrain.LOW_WALL):
        thickness = shapely.LineString(ends).intersection(circles.polygon(wall.shape)).length
        is_filled = thickness and rim_gap(position, figure, other) <= thickness + 2 * TOUCH_LIMIT
        if is_filled and all(touches_terrain(position, each, wall) for each in (figure, other)):
            return midpoint(*ends)
    return None


class AdjacentFinding(Record):
    position: Position
    figure: Figure
    target: Figure
    points: Sequence[Point]
    gap: float
    arc: Arc | None
    """The target's."""
    own_arc: Arc | None
    is_across_wall: bool

    @property
    def doubts(self) -> Iterator[Doubt]:
        yield from self.position.base_doubts([self.figure, self.target])
        yield Doubt.REAR_ARC


def judge_contact(position: Position, figure: Figure, target: Figure) -> AdjacentFinding:
    points = contacts(position, figure, target)
    return AdjacentFinding(
        position,
        figure,
        target,
        points,
        gap=rim_gap(position, figure, target),
        arc=arc_at(position, target, points),
        own_arc=arc_at(position, figure, points),
        is_across_wall=not points and across_low_wall(position, figure, target) is not None,
    )
