"""Shortest ways, held against a plain visibility graph on many-sided polygons."""

import math
import random

import pytest
import shapely

from clixdraw.geometry import circles
from clixdraw.geometry.circles import Disc, Point
from clixdraw.geometry.tangents import Obstacles, shortest_way


def by_corners(start, goal, outlines):
    solid = shapely.union_all(outlines)
    core = solid.buffer(-1e-6)
    shapely.prepare(core)
    waiting = dict.fromkeys([goal, *circles.points_of(solid)], math.inf) | {start: 0}
    while (at := min(waiting, key=waiting.get)) != goal:
        gone = waiting.pop(at)
        lines = shapely.linestrings([[at, other] for other in waiting])
        for other, is_cut in zip(list(waiting), shapely.intersects(core, lines), strict=True):
            if not is_cut:
                waiting[other] = min(waiting[other], gone + math.dist(at, other))
    return waiting[goal]


@pytest.mark.parametrize("seed", range(8))
def test_the_way_is_as_short_as_any_between_corners(seed):
    chance = random.Random(seed)

    def somewhere():
        return Point(chance.uniform(2.5, 9.5), chance.uniform(-3, 3))

    discs = [Disc(somewhere(), chance.uniform(0.5, 1.8)) for _ in range(5)]
    triangles = [shapely.Polygon([somewhere() for _ in range(3)]) for _ in range(2)]
    start, goal = Point(0, 0), Point(12, 0)
    way = shortest_way(start, goal, Obstacles([*discs, *triangles]))
    inscribed = [shapely.Point(disc.centre).buffer(disc.radius, quad_segs=8) for disc in discs]
    least = by_corners(start, goal, [*inscribed, *triangles])
    assert least - 1e-3 <= way.length <= least + 0.03
    assert circles.length(way.points) == pytest.approx(way.length, abs=2e-3)
    assert all(circles.entry(way.points, shape) is None for shape in [*discs, *triangles])


def test_a_fence_closes_the_gap_between_two_circles():
    above, below = Point(3, 1.2), Point(3, -1.2)
    discs, ends = [Disc(above, 1), Disc(below, 1)], (Point(0, 0), Point(6, 0))
    assert shortest_way(*ends, Obstacles(discs)).length == 6
    apart = math.hypot(3, 1.2)
    round_one = 2 * (math.sqrt(apart**2 - 1) + math.atan2(1.2, 3) + math.asin(1 / apart))
    way = shortest_way(*ends, Obstacles(discs, [(above, below)]))
    assert way.length == pytest.approx(round_one)


def test_there_is_no_way_into_a_courtyard():
    walls = shapely.box(2, -2, 6, 2) - shapely.box(3, -1, 5, 1)
    assert shortest_way(Point(0, 0), Point(4, 0), Obstacles([walls])) is None
