"""Which square or edge a point lies on, and which edges a line follows."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.geometry.cells import Cell, Edge
from clixdraw.geometry.surface import XY


def square_at(point: Sequence[float]) -> Cell:
    return Cell(max(0, math.floor(point[0])), max(0, math.floor(point[1])))


def place_name(point: Sequence[float]) -> str:
    x, y = point
    if x % 1 == y % 1 == 0 and x and y:
        return f"the corner between {square_at((x - 1, y - 1))} and {square_at(point)}"
    return str(edge_at(x, y) or square_at(point))


def edge_at(x: float, y: float) -> Edge | None:
    """The edge that has this point as its middle."""
    after = Cell(math.floor(x), math.floor(y))
    if (x % 1, y % 1) == (0, 0.5):
        return Edge(after.shifted(-1, 0), after)
    if (x % 1, y % 1) == (0.5, 0):
        return Edge(after.shifted(0, -1), after)
    return None


def edges_along(lines: Iterable[Sequence[XY]]) -> list[Edge]:
    """The edges that the lines follow; none if they stray from the grid lines."""
    edges: list[Edge | None] = []
    for (x, y), (x2, y2) in (pair for line in lines for pair in pairwise(line)):
        steps = max(1, round(math.hypot(x2 - x, y2 - y)))
        dx, dy = (x2 - x) / steps, (y2 - y) / steps
        if x % 1 or y % 1:
            return []
        edges += (edge_at(x + (n + 0.5) * dx, y + (n + 0.5) * dy) for n in range(steps))
    return [edge for edge in edges if edge] if all(edges) else []


def edges_inside(ring: BaseGeometry) -> str:
    left, top, right, bottom = (round(2 * side) for side in ring.bounds)
    points = [(x / 2, y / 2) for x in range(left, right + 1) for y in range(top, bottom + 1)]
    inside = (point for point in points if shapely.contains_xy(ring, *point))
    return ", ".join(str(edge) for point in inside if (edge := edge_at(*point)))
