"""The battlefield as upright solids, under three guesses at the sculpts (HS-LOS-7 to HS-LOS-9)."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.games.heroscape.figures import Figure, Position
from clixdraw.games.heroscape.map import Map, Obstacle
from clixdraw.geometry import hex
from clixdraw.geometry.cells import Cell
from clixdraw.geometry.surface import XY

_CLOSED = 1e-9
"""Solids are grown by this much, so that no ray slips along a seam (HS-LOS-11)."""
_SLICES = 8
_WALL_THICKNESS = 0.02
UNKNOWN_HEIGHT = 1000


@dataclass(frozen=True)
class Guess:
    """Radii are in hex widths; heights are shares of a figure's Height."""

    eyes: tuple[float, ...]
    target_radius: float | None
    """None for the whole hex."""
    target_top: float
    figure_radius: float | None
    """None if other figures are taken away."""
    tree_radius: float
    porous_radius: float | None
    """None if porous pieces are taken away."""


MEAN = Guess((0.7,), 0.15, 0.7, figure_radius=0.45, tree_radius=0.6, porous_radius=0.5)
USUAL = Guess((0.9,), 0.3, 1, figure_radius=0.3, tree_radius=0.5, porous_radius=0.25)
GENEROUS = Guess((1, 0.9, 0.75, 0.6, 0.45, 0.3, 0.15), None, 1, None, 0.5, porous_radius=None)


@dataclass(frozen=True, eq=False)
class Solid:
    """A convex outline, filled from one level to another."""

    outline: BaseGeometry
    low: float
    high: float
    kind: str
    """`ground`, `deck`, `figure`, or the kind of an obstacle or a wall."""
    hexes: tuple[Cell, ...]
    name: str = ""
    """A figure's name, or the terrain of tiles."""

    @cached_property
    def corners(self) -> list[XY]:
        ring = shapely.LinearRing(shapely.get_coordinates(self.outline))
        points = [(x, y) for x, y in ring.coords]
        return points if ring.is_ccw else points[::-1]

    def crossing(self, start: XY, end: XY) -> tuple[float, float] | None:
        """The shares of the way at which a line goes in and comes out."""
        (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
        first, last = 0.0, 1.0
        for (ax, ay), (bx, by) in pairwise(self.corners):
            inside = (bx - ax) * (y - ay) - (by - ay) * (x - ax) + _CLOSED
            inward = (bx - ax) * dy - (by - ay) * dx
            if inward > 0:
                first = max(first, -inside / inward)
            elif inward < 0:
                last = min(last, -inside / inward)
            if first > last or (inward == 0 and inside < 0):
                return None
        return first, last


def body(figure: Figure, radius: float) -> BaseGeometry:
    """A figure seen from above: as wide as its board says, or else as guessed."""
    return _round(figure.places, figure.width / 2 if figure.width else radius)


def solids(position: Position, guess: Guess, within: BaseGeometry) -> Iterator[Solid]:
    """All that stands in or near an area."""
    map = position.map
    cells = map.surface.cells
    is_near = shapely.contains_xy(within.buffer(1.2), [hex.centre(cell) for cell in cells])
    near = [cell for cell, is_in in zip(cells, is_near, strict=True) if is_in]
    pieces: dict[Obstacle, Cell] = {}
    for cell in near:
        for level, terrain, underside in map.tiers(cell):
            kind = "deck" if underside else "ground"
            yield Solid(hex.hexagon(cell), underside, level, kind, (cell,), terrain)
        pieces |= dict.fromkeys(map.obstacles.get(cell, ()), cell)
    for obstacle, cell in pieces.items():
        yield from _obstacle(map, obstacle, cell, guess)
    for edge in sorted(map.barriers):
        for kind, foot, top in map.barriers[edge] if edge.first in near else ():
            if kind != "ruin" or guess.porous_radius:  # a ruin has windows
                sheet = hex.edge_lines([edge]).buffer(_WALL_THICKNESS / 2, cap_style="square")
                yield Solid(sheet, foot, top, kind, tuple(edge))
    for figure in position.placed if guess.figure_radius else ():
        outline, level = body(figure, guess.figure_radius or 0), position.level(figure)
        hexes = tuple(hex.hex_of(place) for place in figure.places)
        yield Solid(outline, level, level + figure.stature, "figure", hexes, figure.name)


def _obstacle(map: Map, obstacle: Obstacle, cell: Cell, guess: Guess) -> Iterator[Solid]:
    kind, hexes, foot = obstacle.kind, tuple(sorted(obstacle.hexes)), map.foot(obstacle, cell)
    if guess.porous_radius is None and (obstacle.porous or obstacle.height is None):
        return
    height = obstacle.height or UNKNOWN_HEIGHT
    if kind == "tree":
        crown = _round(hexes, guess.tree_radius)
        for n in range(_SLICES):
            # Only the mean guess lets a slice stick out of the cone.
            share = 1 - (n + (0 if guess is MEAN else 0.5 if guess is USUAL else 0.99)) / _SLICES
            low, high = (foot + height * k / _SLICES for k in (n, n + 1))
            yield Solid(_shrunk(crown, share), low, high, kind, hexes)
        return
    radius = {"pillar": 0.45, "palm": guess.porous_radius, "brush": guess.porous_radius}.get(kind)
    outline = _round(hexes, radius) if radius else hex.hexagon(cell)
    yield Solid(outline, foot, foot + height, kind, hexes)


def _round(places: tuple[hex.Place, ...], radius: float) -> BaseGeometry:
    spine = shapely.MultiPoint([hex.centre(place) for place in places]).convex_hull
    return spine.buffer(radius, quad_segs=4)


def _shrunk(shape: BaseGeometry, share: float) -> BaseGeometry:
    middle = shape.centroid.coords[0]
    return shapely.transform(shape, lambda points: (points - middle) * share + middle)


def bearing(start: XY, end: XY) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])
