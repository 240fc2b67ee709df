"""The battlefield as blocks, each with the faces that it turns to the camera."""

import math
from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.games.heroscape.depiction.camera.projection import Projection
from clixdraw.geometry.hex import Space
from clixdraw.geometry.surface import XY
from clixdraw.record import Record


class Shade(IntEnum):
    """The light comes from the top left of the picture."""

    TOP = 0
    LEFT = 1
    FRONT = 2
    RIGHT = 3


class Face(Record):
    shape: BaseGeometry
    role: str
    shade: Shade = Shade.TOP
    space: Space | None = None
    """Given for the top of a tile."""
    seams: Sequence[Sequence[XY]] = ()
    """The lines between one tile and the next."""


class Block(Record, eq=False):
    """Something that stands at one place, from one level to another. Its faces do not overlap."""

    at: XY
    low: float
    high: float
    outline: BaseGeometry
    faces: Sequence[Face]
    top: Space | None = None
    """For a stack of tiles, the surface on top of it."""


def sides(
    projection: Projection, foot: Sequence[XY], head: Sequence[XY], low: float, high: float
) -> Iterator[tuple[int, Shade, list[XY]]]:
    """Each side of a clockwise prism that the camera sees: its number, shade and corners."""
    for index in range(len(foot)):
        after = (index + 1) % len(foot)
        (ax, ay), (bx, by) = foot[index], foot[after]
        outward = (by - ay, ax - bx)
        leaning = projection.across(outward) / math.hypot(*outward)
        below = [projection.point(foot[after], low), projection.point(foot[index], low)]
        above = [projection.point(head[index], high), projection.point(head[after], high)]
        if _is_anticlockwise([*below, *above]):
            yield index, _shade(leaning), [*below, *above]


def _is_anticlockwise(ring: Sequence[XY]) -> bool:
    """As a face is when it is seen from outside."""
    return sum(ax * by - ay * bx for (ax, ay), (bx, by) in pairwise([*ring, ring[0]])) < -1e-6


def _shade(leaning: float) -> Shade:
    if abs(leaning) < 0.3:
        return Shade.FRONT
    return Shade.LEFT if leaning < 0 else Shade.RIGHT


def prism(
    projection: Projection, foot: Sequence[XY], low: float, high: float, role: str, taper: float = 1
) -> Block:
    """`taper` is the width of its top, as a share of that of its foot."""
    x, y = (sum(axis) / len(foot) for axis in zip(*foot, strict=True))
    head = [(x + (fx - x) * taper, y + (fy - y) * taper) for fx, fy in foot]
    faces = [Face(shapely.Polygon([projection.point(corner, high) for corner in head]), role)]
    faces += [
        Face(shapely.Polygon(ring), role, shade)
        for _, shade, ring in sides(projection, foot, head, low, high)
    ]
    corners = [
        projection.point(at, level) for ring, level in ((foot, low), (head, high)) for at in ring
    ]
    return Block((x, y), low, high, shapely.LineString(corners).convex_hull, faces)
