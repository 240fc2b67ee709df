"""All the ground within a distance of a point, going round obstacles."""

import math

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw import limits
from clixdraw.geometry.circles import Point, polygons

STEP = 0.1
"""The front advances this much at a time, which is about its error behind a sharp corner."""

_SIDES = 256
_SMOOTH = 0.0005


def disc(centre: Point, radius: float) -> BaseGeometry:
    """A polygon with the very area of the circle."""
    stretch = math.sqrt(math.tau / _SIDES / math.sin(math.tau / _SIDES))
    return shapely.Point(centre).buffer(radius * stretch, quad_segs=_SIDES // 4)


def spread(
    start: Point,
    distance: float,
    ground: BaseGeometry,
    hurdles: BaseGeometry,
    landing: BaseGeometry,
) -> BaseGeometry:
    """The part of `ground` in reach. A way that crosses `hurdles` must then stay on `landing`."""
    origin, limit = shapely.Point(start), disc(start, distance)
    near = disc(start, distance + STEP)
    free = ground.difference(hurdles).intersection(near).simplify(_SMOOTH)
    landing = landing.intersection(ground).intersection(near)
    # Up to the nearest obstacle, the front is a plain circle.
    gone = min(distance, free.boundary.distance(origin)) if free.intersects(origin) else 0
    reached = disc(start, gone) if gone else origin
    across: BaseGeometry = shapely.Polygon()
    steps = math.ceil((distance - gone) / STEP)
    for _ in range(steps):
        step, before = (distance - gone) / steps, reached.area + across.area
        limits.budget().spend(int(shapely.get_num_coordinates(reached)) // 4)
        if not landing.is_empty:
            across = _advanced(across.union(reached.intersection(landing)), step, landing)
        reached = _advanced(reached, step, free)
        if abs(reached.area + across.area - before) < 1e-7:
            break
    return reached.union(across).intersection(limit)


def _advanced(reached: BaseGeometry, step: float, ground: BaseGeometry) -> BaseGeometry:
    """One step on. Whatever jumped a thin obstacle is not joined to the rest, and is dropped."""
    parts = polygons(reached.buffer(step, quad_segs=12).intersection(ground))
    return shapely.MultiPolygon([part for part in parts if part.intersects(reached)])
