"""What drawing needs to know of any playing surface: squares, hexes or a bare table."""

import math
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Protocol

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.record import Record

XY = tuple[float, float]
XYZ = tuple[float, float, float]
"""A point, and its height in a game's own levels."""


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, boxes: Iterable[Sequence[float]]) -> "Box":
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @classmethod
    def centred(cls, at: XY, width: float, height: float) -> "Box":
        x, y = at
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> XY:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def shape(self) -> shapely.Polygon:
        return shapely.box(*self)

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def overlaps(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def holds_point(self, at: XY) -> bool:
        return self.left < at[0] < self.right and self.top < at[1] < self.bottom

    def holds(self, other: "Box") -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom


def box_shapes(boxes: Iterable[Sequence[float]]) -> list[shapely.Polygon]:
    """Many boxes in one call to shapely, which is far faster than one by one."""
    sides = list(zip(*boxes, strict=True))
    return list(shapely.box(sides[0], sides[1], sides[2], sides[3])) if sides else []


def bowed(start: XY, end: XY, bow: float) -> shapely.LineString:
    """A curve whose middle lies `bow` to the right of the straight way."""
    if not bow:
        return shapely.LineString([start, end])
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    length = math.hypot(dx, dy)
    points = []
    for n in range(33):
        along = (1 - math.cos(n * math.pi / 32)) / 2
        out = bow * (4 * along * (1 - along)) ** 0.75 / length
        points.append((x + dx * along - dy * out, y + dy * along + dx * out))
    return shapely.LineString(points)


class Tick(Record):
    """A coordinate written in the margin."""

    at: float
    text: str


class Floor(Protocol):
    """What a diagram is drawn on: a map from above, or the plane of a tilted view."""

    @property
    def unit(self) -> float:
        """The board units that a standard figure takes up: one square."""

    @property
    def bounds(self) -> Box: ...

    @property
    def floor(self) -> BaseGeometry: ...

    def lines(self, view: Box) -> BaseGeometry:
        """The grid lines in a view."""

    def ticks(self, view: Box) -> tuple[list[Tick], list[Tick]]:
        """The coordinates across and down a view."""


class Surface(Floor, Protocol):
    """A map's extent, in board units with y running down. A place is a cell or a point."""

    def __hash__(self) -> int: ...

    def centre(self, place: Any) -> XY: ...

    def cover(self, places: Iterable[Any]) -> BaseGeometry:
        """The area that the places take up."""

    def crop(self, box: Box) -> Box:
        """The smallest tidy view that holds all of `box` that is on the map."""

    def describe(self, places: Iterable[Any]) -> str:
        """The places in a few words."""

    def measure(self, start: Any, end: Any) -> str:
        """The distance between two places, with its unit."""
