"""A table with no grid, in inches from its south-west corner.

A diagram's y runs down and a table's runs north, so a diagram has the table's y negated.
"""

import math
from collections.abc import Iterable, Iterator

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.geometry.circles import Point, Shape, polygon
from clixdraw.geometry.surface import XY, Box, Tick
from clixdraw.geometry.thinning import thinned
from clixdraw.record import Record
from clixdraw.wording import listed

Place = Point | Shape

_SPOT = 0.25
"""The radius that a mark on a bare point takes up."""
_NOTCHES = (0.24, 0.08, 0.15, 0.08)
"""The ruler's marks, at the inch and at each quarter after it."""
_CROSS = 0.05
_UNSEEN = 0.00213


def xy(point: Point) -> XY:
    """A point of the table, in a diagram."""
    return point.x, -point.y


def drawn(shape: BaseGeometry) -> BaseGeometry:
    """A shape on the table, in a diagram, less the points that no eye could see."""
    return shapely.transform(thinned(shape, _UNSEEN), lambda points: points * (1, -1))


def inches(length: float, places: int = 2) -> str:
    return f"{round(length, places):g} in"


class Table(Record):
    width: float
    depth: float

    def __contains__(self, point: Point) -> bool:
        return self.margin(point) >= 0

    def margin(self, point: Point) -> float:
        """How far a point is inside the nearest edge."""
        return min(point.x, point.y, self.width - point.x, self.depth - point.y)

    @property
    def top(self) -> shapely.Polygon:
        """The playing surface, in the table's own coordinates."""
        return shapely.box(0, 0, self.width, self.depth)

    @property
    def unit(self) -> float:
        return 1

    @property
    def bounds(self) -> Box:
        return Box(0, -self.depth, self.width, 0)

    @property
    def floor(self) -> BaseGeometry:
        return self.bounds.shape

    def centre(self, place: Place) -> XY:
        return xy(_middle(place))

    def cover(self, places: Iterable[Place]) -> BaseGeometry:
        areas = [
            shapely.Point(place).buffer(_SPOT) if isinstance(place, Point) else polygon(place)
            for place in places
        ]
        return drawn(shapely.union_all(areas))

    def crop(self, box: Box) -> Box:
        """To the half inch. A box that is off the table gives the nearest strip of it."""

        def span(low: float, high: float, start: float, end: float) -> tuple[float, float]:
            low, high = math.floor(2 * low + 1e-6) / 2, math.ceil(2 * high - 1e-6) / 2
            return max(start, min(low, end - 1)), min(end, max(high, start + 1))

        left, right = span(box.left, box.right, 0, self.width)
        top, bottom = span(box.top, box.bottom, -self.depth, 0)
        return Box(left, top, right, bottom)

    def lines(self, view: Box) -> BaseGeometry:
        """A ruler along each side of the view, and a small cross at each whole inch."""
        lines: list[list[XY]] = []
        for x, notch in _ruler(view.left, view.right):
            lines += [[(x, view.top), (x, view.top + notch)]]
            lines += [[(x, view.bottom), (x, view.bottom - notch)]]
        for y, notch in _ruler(view.top, view.bottom):
            lines += [[(view.left, y), (view.left + notch, y)]]
            lines += [[(view.right, y), (view.right - notch, y)]]
        inner = view.grown(-0.4)
        for x in _whole(inner.left, inner.right):
            for y in _whole(inner.top, inner.bottom):
                lines += [[(x - _CROSS, y), (x + _CROSS, y)], [(x, y - _CROSS), (x, y + _CROSS)]]
        return shapely.MultiLineString(lines)

    def ticks(self, view: Box) -> tuple[list[Tick], list[Tick]]:
        """None at the top left corner, where the two rows of numbers would meet."""
        return (
            [Tick(x, f"{x}\N{DOUBLE PRIME}") for x in _whole(view.left + 0.4, view.right)],
            [Tick(y, str(-y)) for y in _whole(view.top + 0.4, view.bottom)],
        )

    def describe(self, places: Iterable[Place]) -> str:
        return listed(
            (p if isinstance(p, Point) else f"the area round {_middle(p)}" for p in places), most=4
        )

    def measure(self, start: Place, end: Place) -> str:
        return inches(math.dist(_middle(start), _middle(end)))


def _middle(place: Place) -> Point:
    return place if isinstance(place, Point) else Point(*polygon(place).centroid.coords[0])


def _whole(low: float, high: float) -> range:
    return range(math.ceil(low), math.floor(high) + 1)


def _ruler(low: float, high: float) -> Iterator[tuple[float, float]]:
    return ((n / 4, _NOTCHES[n % 4]) for n in _whole(4 * low, 4 * high) if low < n / 4 < high)
