"""Points, true circles and polygons on a plane with y running north, and lines among them."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw import limits
from clixdraw.record import Record

GRAZE = 0.001
"""A line that goes no deeper than this into a shape only grazes it."""

_SAG = 0.00005
"""How far the polygon that stands in for a circle may fall inside it."""


class Point(NamedTuple):
    x: float
    y: float

    def __str__(self) -> str:
        """To two decimals, which is finer than any ruler. Adding 0 turns -0.0 into 0.0."""
        return f"({round(self.x, 2) + 0:g}, {round(self.y, 2) + 0:g})"

    def toward(self, bearing: float, distance: float) -> "Point":
        angle = math.radians(bearing)
        return Point(self.x + distance * math.sin(angle), self.y + distance * math.cos(angle))

    def bearing(self, other: "Point") -> float:
        """Degrees clockwise from north."""
        return math.degrees(math.atan2(other.x - self.x, other.y - self.y)) % 360


def turn_between(bearing: float, other: float) -> float:
    """The smaller angle between two bearings, in degrees."""
    return abs((other - bearing + 180) % 360 - 180)


def _quarter_segments(radius: float) -> int:
    return math.ceil(math.pi / 4 / math.acos(1 - min(0.01, _SAG / radius)))


class Disc(Record):
    centre: Point
    radius: float

    @cached_property
    def polygon(self) -> shapely.Polygon:
        return shapely.Point(self.centre).buffer(self.radius, _quarter_segments(self.radius))

    def rim(self, bearing: float, angle: float) -> list[Point]:
        """Points along the arc of `angle` degrees that is centred on a bearing."""
        steps = max(1, math.ceil(angle / 5))
        bearings = (bearing + angle * (step / steps - 0.5) for step in range(steps + 1))
        return [self.centre.toward(each, self.radius) for each in bearings]


Shape = Disc | shapely.Polygon


def polygon(shape: Shape) -> shapely.Polygon:
    return shape.polygon if isinstance(shape, Disc) else shape


def polygons(area: BaseGeometry) -> list[shapely.Polygon]:
    parts = shapely.get_parts(area)
    return [part for part in parts if isinstance(part, shapely.Polygon) and not part.is_empty]


def point_count(shapes: Iterable[BaseGeometry]) -> int:
    return int(shapely.get_num_coordinates(list(shapes)).sum())


def union(shapes: Iterable[Shape]) -> BaseGeometry:
    outlines = [polygon(shape) for shape in shapes]
    limits.budget().spend(point_count(outlines))
    return shapely.union_all(outlines)


def points_of(shape: BaseGeometry) -> list[Point]:
    return [Point(x, y) for x, y in shapely.get_coordinates(shape).tolist()]


def gap(shape: Shape, point: Point) -> float:
    """How far a point is outside a shape. Inside, it is negative."""
    if isinstance(shape, Disc):
        return math.dist(shape.centre, point) - shape.radius
    limits.budget().spend(12)
    distance = shape.boundary.distance(shapely.Point(point))
    return -distance if shapely.contains_xy(shape, *point) else distance


def nearest_edge(shape: Shape, point: Point) -> Point:
    if isinstance(shape, Disc):
        return shape.centre.toward(shape.centre.bearing(point), shape.radius)
    return points_of(shapely.shortest_line(shape.boundary, shapely.Point(point)))[0]


def grown(shape: Shape, by: float) -> list[Shape]:
    """The shape with a margin. A negative one may leave nothing, or several pieces."""
    if isinstance(shape, Disc):
        return [Disc(shape.centre, shape.radius + by)] if shape.radius + by > 0 else []
    limits.budget().spend(50 + 2 * point_count([shape]))
    return list(polygons(shape.buffer(by, quad_segs=_quarter_segments(abs(by)))))


def merged(shapes: Sequence[Shape]) -> list[Shape]:
    """Shapes that meet, as one piece with no seam. A circle on its own stays a circle."""
    pieces: list[Shape] = []
    outlines = [polygon(shape) for shape in shapes]
    for piece in polygons(union(outlines)):
        met = [s for s, hit in zip(shapes, shapely.intersects(piece, outlines), strict=True) if hit]
        pieces.append(met[0] if len(met) == 1 else piece)
    return pieces


def beyond(shape: Shape) -> list[Shape]:
    """All that lies outside a shape, to farther than any line goes."""
    left, bottom, right, top = polygon(shape).bounds
    world = shapely.box(left - 1000, bottom - 1000, right + 1000, top + 1000)
    return list(polygons(world.difference(polygon(shape))))


def length(path: Sequence[Point]) -> float:
    return sum(math.dist(*leg) for leg in pairwise(path))


def split(path: Sequence[Point], distance: float) -> tuple[list[Point], list[Point]]:
    """A path up to a distance along it, and from there on. Both hold the point between."""
    for index, (start, end) in enumerate(pairwise(path), 1):
        leg = math.dist(start, end)
        if distance < leg:
            share = max(0, distance) / leg
            cut = Point(start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share)
            return [*path[:index], cut], [cut, *path[index:]]
        distance -= leg
    return list(path), [path[-1]]


def along(path: Sequence[Point], distance: float) -> Point:
    return split(path, distance)[0][-1]


def entry(path: Sequence[Point], shape: Shape) -> float | None:
    """How far along a path first goes into a shape, if it does more than graze it."""
    if len(path) < 2:
        return None
    limits.budget().spend(10 + len(path))
    line = shapely.LineString(path)
    if isinstance(shape, Disc):
        if line.distance(shapely.Point(shape.centre)) >= shape.radius - GRAZE:
            return None
    elif not line.intersects(shape):
        return None
    return _first(path, union(grown(shape, -GRAZE)), polygon(shape))


def first_entry(path: Sequence[Point], shapes: Iterable[Shape]) -> float | None:
    """How far along a path first goes into any of several shapes."""
    entries = (entry(path, shape) for shape in shapes)
    return min((distance for distance in entries if distance is not None), default=None)


def crossing(path: Sequence[Point], start: Point, end: Point) -> float | None:
    """How far along a path first meets a segment."""
    limits.budget().spend(10 + len(path))
    segment = shapely.LineString([start, end])
    return _first(path, segment, segment)


def _first(path: Sequence[Point], core: BaseGeometry, whole: BaseGeometry) -> float | None:
    """Where the first leg that meets `core` comes to `whole`."""
    if len(path) < 2 or not shapely.LineString(path).intersects(core):
        return None
    gone = 0.0
    for start, end in pairwise(path):
        leg = shapely.LineString([start, end])
        if start != end and leg.intersects(core):
            met = points_of(leg.intersection(whole))
            return gone + min((math.dist(start, point) for point in met), default=0)
        gone += math.dist(start, end)
    return None
