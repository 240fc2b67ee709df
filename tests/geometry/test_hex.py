"""The hex grid, held against plain Euclidean geometry."""

import math
from itertools import product

import pytest

from clixdraw.geometry import hex
from clixdraw.geometry.cells import Cell, Edge
from clixdraw.geometry.hex import HexGrid
from clixdraw.geometry.search import cheapest
from clixdraw.geometry.surface import Box

GRID = HexGrid(6, 5)
AREA = math.sqrt(3) / 2


def test_even_rows_are_shifted_right():
    assert set(map(str, hex.neighbours(Cell(1, 1)))) == {"A2", "C2", "B1", "C1", "B3", "C3"}


def test_neighbours_are_the_hexes_one_width_away():
    for a, b in product(GRID.cells, repeat=2):
        apart = math.dist(hex.centre(a), hex.centre(b))
        assert (b in hex.neighbours(a)) == math.isclose(apart, 1)


def test_distance_is_the_fewest_steps():
    def onward(cell, steps):
        return ((other, steps + 1) for other in hex.neighbours(cell) if other in GRID)

    for way in cheapest([(Cell(2, 1), 0)], onward):
        assert hex.distance(Cell(2, 1), way.state) == way.cost


def test_a_turn_takes_each_direction_to_the_next():
    assert [hex.turned((1, 0), n) for n in range(6)] == list(hex.DIRECTIONS)


def test_a_straight_run_follows_a_row_or_a_slant():
    assert list(map(str, GRID.straight(Cell(0, 0), Cell(1, 3)))) == ["A2", "B3", "B4"]
    assert GRID.straight(Cell(0, 0), Cell(0, 2)) is None


def test_hexes_tile_without_seams():
    assert GRID.floor.geom_type == "Polygon"
    assert not GRID.floor.interiors
    assert GRID.floor.area == pytest.approx(30 * AREA)
    assert GRID.floor.bounds == pytest.approx(tuple(GRID.bounds))


def test_a_hole_has_no_floor_and_no_grid_lines():
    grid = HexGrid(3, 3, frozenset([Cell(1, 1)]))
    assert grid.floor.area == pytest.approx(8 * AREA)
    whole = HexGrid(3, 3)
    lost = whole.lines(whole.bounds).length - grid.lines(grid.bounds).length
    assert lost == pytest.approx(6 * hex.SIDE)


def test_an_edge_lies_midway_between_its_hexes():
    for other in hex.neighbours(Cell(2, 2)):
        line = hex.edge_lines([Edge.between(Cell(2, 2), other)])
        assert line.centroid.coords[0] == pytest.approx(hex.between(Cell(2, 2), other))


def test_a_crop_keeps_its_hexes_and_their_names():
    box = Box(*hex.cover([Cell(2, 1), Cell(3, 2)]).bounds)
    view = GRID.crop(box)
    assert view == pytest.approx(box)
    across, down = GRID.ticks(view)
    assert [(tick.text, tick.at) for tick in across] == [("C", 3.0)]
    assert [tick.text for tick in down] == ["2", "3"]
