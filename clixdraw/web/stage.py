"""The board that the user points at: one panel's whole map, and where things lie on it.

Positions are in board units, which the page uses for its handles too.
"""

from collections.abc import Iterable
from typing import Any

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.board import Board, Panel
from clixdraw.drawing.styles import DEFAULT_STYLE, built_in
from clixdraw.games.base import AnyPosition
from clixdraw.games.heroscape.map import Map as HeroscapeMap
from clixdraw.geometry.cells import Grid
from clixdraw.geometry.surface import Box
from clixdraw.picture.whole_board import whole_board
from clixdraw.record import replace
from clixdraw.web.written import Json

_COORDINATES = Box(left=-25, top=-20, right=5, bottom=5)
"""The pixels to keep round the map, for its letters and numbers."""


def draw_stage(board: Board, panel: Panel, *, dark: bool) -> Json:
    """`crop` is the part of the SVG to show, `box` the same in board units, and `map` the map."""
    style = board.style
    if dark and style is built_in(DEFAULT_STYLE):
        style = built_in("dark")
    drawn = whole_board(replace(board, panels=(panel,), style=style), 0)
    viewport = drawn.viewport
    crop = [side + by for side, by in zip(viewport.box, _COORDINATES, strict=True)]
    box = [side + by / viewport.scale for side, by in zip(viewport.view, _COORDINATES, strict=True)]
    return {
        "svg": drawn.svg,
        "crop": _rounded(crop),
        "box": _rounded(box),
        "map": _rounded(viewport.view),
        "paper": style.color("paper"),
    }


def describe_surface(position: AnyPosition) -> Json:
    surface = position.map.surface
    if not isinstance(surface, Grid):
        size = [surface.width, surface.depth]
        return {
            "size": size,
            "noun": "point",
            "cells": [],
            "cell": [],
            "radius": position.map.radius,
            **_levels(position),
        }
    grid: Any = surface
    first = grid.cells[0]
    x, y = grid.centre(first)
    corners = shapely.get_coordinates(grid.cover([first]))[:-1] - (x, y)
    return {
        "size": [grid.columns, grid.rows],
        "noun": grid.noun,
        "cells": [[str(cell), *_rounded(grid.centre(cell))] for cell in grid.cells],
        "cell": [_rounded(corner) for corner in corners],
        "radius": 0.5,
        **_levels(position),
    }


def _levels(position: AnyPosition) -> Json:
    """Where a figure can stand in each hex, on a map that has bridges or ladders."""
    map = position.map
    if not isinstance(map, HeroscapeMap) or not (map.has_overhangs or map.rungs):
        return {"levels": {}, "rungs": {}}
    cells = map.surface.cells
    return {
        "levels": {str(cell): [space.level for space in map.spaces(cell)] for cell in cells},
        "rungs": {
            str(cell): [rung.level for rung in rungs]
            for cell in cells
            if (rungs := map.rungs_in(cell))
        },
    }


def outlines(shape: BaseGeometry) -> list[list[list[float]]]:
    rings = shapely.get_rings(shapely.get_parts(shape.simplify(0.005)))
    return [[_rounded(point) for point in ring.coords] for ring in rings]


def _rounded(numbers: Iterable[float]) -> list[float]:
    return [round(float(number), 4) for number in numbers]
