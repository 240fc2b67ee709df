"""The battlefield as upright solids, under three guesses at the sculpts (HS-LOS-7 to HS-LOS-9)."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cached_property
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw import limits
from clixdraw.games.heroscape.figures import Figure
from clixdraw.games.heroscape.kinds import CLIMBED, JUNGLE, ObstacleKind, WallKind
from clixdraw.games.heroscape.map import Map, Obstacle
from clixdraw.games.heroscape.position import Position
from clixdraw.geometry import hex
from clixdraw.geometry.cells import Cell, Edge
from clixdraw.geometry.surface import XY
from clixdraw.record import Record

_CLOSED = 1e-9
"""Solids are grown by this much, so that no ray slips along a seam (HS-LOS-11)."""
_SLICES = 8
_HEX_RING = 7
_WALL_THICKNESS = 0.02
_PILLAR_RADIUS = 0.45
_FARTHEST_REACH = 1.2
"""No solid lies farther than this from the middle of a hex that it comes with."""
_WORK_TO_BUILD = 25
UNKNOWN_HEIGHT = 1000


class Guess(Record, eq=False):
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
    tree_slice: float
    """Where a slice of a tree is as wide as the cone: 0 at its foot, 1 at its top."""


STRICT = Guess(
    eyes=(0.7,),
    target_radius=0.15,
    target_top=0.7,
    figure_radius=0.45,
    tree_radius=0.6,
    porous_radius=0.5,
    tree_slice=0,
)
USUAL = Guess(
    eyes=(0.9,),
    target_radius=0.3,
    target_top=1,
    figure_radius=0.3,
    tree_radius=0.5,
    porous_radius=0.25,
    tree_slice=0.5,
)
GENEROUS = Guess(
    eyes=(1, 0.9, 0.75, 0.6, 0.45, 0.3, 0.15),
    target_radius=None,
    target_top=1,
    figure_radius=None,
    tree_radius=0.5,
    porous_radius=None,
    tree_slice=0.99,
)


class Mass(StrEnum):
    """A solid that is neither an obstacle nor a wall, as a sentence names it."""

    GROUND = "high ground"
    DECK = "overhang"
    FIGURE = "figure"


class Solid(Record, eq=False):
    """A convex outline, filled from one level to another."""

    outline: BaseGeometry
    low: float
    high: float
    kind: Mass | ObstacleKind | WallKind
    hexes: tuple[Cell, ...]
    name: str = ""
    """A figure's name, or the terrain of tiles."""

    @cached_property
    def corners(self) -> list[XY]:
        """Anticlockwise, with the first again at the end."""
        points = [(x, y) for x, y in shapely.get_coordinates(self.outline).tolist()]
        turning = sum(ax * by - ay * bx for (ax, ay), (bx, by) in pairwise(points))
        return points if turning > 0 else points[::-1]

    @property
    def is_round(self) -> bool:
        """If so, its corners only stand in for a curve."""
        return len(self.corners) > _HEX_RING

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


class Scenery:
    """A position's solids, each built once and only when a line comes near it."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self._built: dict[tuple[Cell, Guess], list[Solid]] = {}

    @cached_property
    def _centres(self) -> shapely.STRtree:
        cells = self.position.map.surface.cells
        limits.budget().spend(len(cells))
        return shapely.STRtree(shapely.points([hex.centre(cell) for cell in cells]))

    @cached_property
    def _walled(self) -> dict[Cell, list[Edge]]:
        edges: dict[Cell, list[Edge]] = {}
        for edge in sorted(self.position.map.walls):
            edges.setdefault(edge.first, []).append(edge)
        return edges

    def near(self, area: BaseGeometry, guess: Guess) -> list[Solid]:
        """All that stands in an area, and some of what stands just outside it."""
        cells = self.position.map.surface.cells
        indexes = self._centres.query(area, predicate="dwithin", distance=_FARTHEST_REACH)
        found: list[Solid] = []
        for index in sorted(indexes.tolist()):
            key = cells[index], guess
            if key not in self._built:
                self._built[key] = list(self._build(*key))
                limits.budget().spend(_WORK_TO_BUILD * len(self._built[key]))
            found += self._built[key]
        # A piece or a figure on several hexes comes with each of them.
        return list({(s.kind, s.hexes, s.low, s.high): s for s in found}.values())

    def _build(self, cell: Cell, guess: Guess) -> Iterator[Solid]:
        position, map = self.position, self.position.map
        for tier in map.tiers(cell):
            kind = Mass.DECK if tier.underside else Mass.GROUND
            yield Solid(hex.hexagon(cell), tier.underside, tier.level, kind, (cell,), tier.terrain)
        for obstacle in map.obstacles.get(cell, ()):
            yield from _obstacle(map, obstacle, cell, guess)
        for edge in self._walled.get(cell, ()):
            yield from _walls(map, edge, guess)
        if guess.figure_radius is None:
            return
        for space in (*map.column(cell), *map.rungs_in(cell)):
            if figure := position.occupants.get(space):
                outline, top = body(figure, guess.figure_radius), space.level + figure.card_height
                yield Solid(outline, space.level, top, Mass.FIGURE, figure.hexes, figure.name)


def _walls(map: Map, edge: Edge, guess: Guess) -> Iterator[Solid]:
    for wall in map.barriers[edge]:
        if wall.kind in CLIMBED or guess.porous_radius:  # the others have windows
            line = shapely.LineString(map.run(edge, wall.kind))
            yield Solid(
                line.buffer(_WALL_THICKNESS / 2, cap_style="square"),
                wall.foot,
                wall.top,
                wall.kind,
                tuple(edge),
            )


def _obstacle(map: Map, obstacle: Obstacle, cell: Cell, guess: Guess) -> Iterator[Solid]:
    kind, hexes, foot = obstacle.kind, tuple(sorted(obstacle.hexes)), map.foot(obstacle, cell)
    if guess.porous_radius is None and (obstacle.porous or obstacle.height is None):
        return
    height = obstacle.height or UNKNOWN_HEIGHT
    if kind is ObstacleKind.TREE:
        crown = _round(hexes, guess.tree_radius)
        for n in range(_SLICES):
            share = 1 - (n + guess.tree_slice) / _SLICES
            low, high = foot + height * n / _SLICES, foot + height * (n + 1) / _SLICES
            yield Solid(_shrunk(crown, share), low, high, kind, hexes)
    elif kind is ObstacleKind.PILLAR:
        yield Solid(_round(hexes, _PILLAR_RADIUS), foot, foot + height, kind, hexes)
    elif kind in JUNGLE and guess.porous_radius:
        yield Solid(_round(hexes, guess.porous_radius), foot, foot + height, kind, hexes)
    else:
        yield Solid(hex.hexagon(cell), foot, foot + height, kind, hexes)


def _round(places: tuple[hex.Place, ...], radius: float) -> BaseGeometry:
    spine = shapely.multipoints([hex.centre(place) for place in places]).convex_hull
    return spine.buffer(radius, quad_segs=4)


def _shrunk(shape: BaseGeometry, share: float) -> BaseGeometry:
    middle = shape.centroid.coords[0]
    return shapely.transform(shape, lambda points: (points - middle) * share + middle)
