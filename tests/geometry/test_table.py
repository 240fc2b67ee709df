"""The table as a surface, and the plane geometry under it."""

import math

import pytest
import shapely

from clixdraw.geometry import circles
from clixdraw.geometry.circles import Disc, Point
from clixdraw.geometry.spread import spread
from clixdraw.geometry.surface import Box
from clixdraw.geometry.table import Table


def test_north_is_up_and_the_ruler_reads_true_in_a_crop():
    table = Table(36, 24)
    view = table.crop(Box(*table.cover([Point(3, 20), Point(5, 22)]).bounds))
    across, down = table.ticks(view)
    assert [tick.at for tick in across] == [3, 4, 5]
    assert [tick.text for tick in down] == ["22", "21", "20"]
    assert table.centre(Point(3, 22))[1] == down[0].at


def test_a_crop_stays_on_the_table():
    table = Table(10.2, 8)
    assert table.crop(Box(-5, -50, 50, 5)) == table.bounds
    assert table.bounds.holds(table.crop(Box(20, 20, 22, 22)))


def test_bearings_run_clockwise_from_north():
    assert Point(1, 1).toward(90, 2) == pytest.approx((3, 1))
    assert Point(1, 1).bearing(Point(0, 1)) == 270
    assert circles.turn_between(350, 20) == 30


def test_entry_is_measured_along_the_path_and_a_graze_is_none():
    path = [Point(0, 0), Point(4, 0), Point(4, 9)]
    assert circles.entry(path, Disc(Point(4, 5), 2)) == pytest.approx(7, abs=1e-3)
    assert circles.entry(path, Disc(Point(6, 5), 2)) is None
    assert circles.entry(path, shapely.box(4, 2, 6, 3)) is None


def test_a_spread_bends_round_the_end_of_a_thin_wall_and_does_not_leak_through():
    ground = shapely.box(-9, -9, 9, 9) - shapely.box(-9, 1, 0, 1.001)
    nothing = shapely.Polygon()
    behind = spread(Point(0, 0), 4, ground, nothing, nothing) & shapely.box(-9, 1.001, 0, 9)
    assert behind.area == pytest.approx(math.pi * 3**2 / 4, rel=0.05)
