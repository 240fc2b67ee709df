"""The table and its terrain."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cached_property
from typing import Self

import shapely

from clixdraw.diagram import Art
from clixdraw.geometry import circles
from clixdraw.geometry.circles import Disc, Point, Shape
from clixdraw.geometry.table import Table
from clixdraw.record import Record, field, replace

USUAL_BASE, SMALL_BASE, LARGE_BASE = 1.375, 1.1, 1.5
"""The diameter that is assumed, and the two others that sources give (MK-BASE-1)."""
TOUCH = 0.02
"""Rims that are this far apart, or overlap by this much, are touching (MK-BASE-5)."""
TOUCH_LIMIT = TOUCH + 1e-9


class Terrain(StrEnum):
    """Each kind under its key in a `map`, from the bottom of the pile up."""

    ELEVATED = "elevated"
    SHALLOW_WATER = "shallow_water"
    DEEP_WATER = "deep_water"
    HINDERING = "hindering"
    BLOCKING = "blocking"
    LOW_WALL = "low_walls"

    @property
    def noun(self) -> str:
        """As a sentence names it."""
        return _NOUNS[self]


_NOUNS = {
    Terrain.ELEVATED: "elevated terrain",
    Terrain.SHALLOW_WATER: "shallow water",
    Terrain.DEEP_WATER: "deep water",
    Terrain.HINDERING: "hindering terrain",
    Terrain.BLOCKING: "blocking terrain",
    Terrain.LOW_WALL: "a low wall",
}


class Piece(Record):
    kind: Terrain
    shape: Shape

    @cached_property
    def _bounds(self) -> tuple[float, ...]:
        return tuple(circles.polygon(self.shape).bounds)

    def may_be_within(self, distance: float, point: Point) -> bool:
        """A quick test, which rules out most pieces."""
        west, south, east, north = self._bounds
        return (
            west - distance <= point.x <= east + distance
            and south - distance <= point.y <= north + distance
        )

    def holds(self, point: Point) -> bool:
        if isinstance(self.shape, Disc):
            return circles.gap(self.shape, point) <= 0
        return bool(shapely.intersects_xy(self.shape, *point))


class Map(Record):
    surface: Table
    given_base: float | None = None
    terrain: Mapping[Terrain, tuple[Shape, ...]] = field(default_factory=dict)
    picture: Art | None = None
    tried_base: float | None = None
    """Another diameter, while it is being tried to see whether that matters."""

    def trying_base(self, diameter: float) -> Self:
        other = replace(self, tried_base=diameter)
        other._merged.update(self._merged)  # noqa: SLF001
        return other

    @cached_property
    def _merged(self) -> dict[Terrain, list[Piece]]:
        """The pieces worked out so far."""
        return {}

    @property
    def spacing(self) -> float:
        """How far apart the author put figures that touch. They do, whatever size is tried."""
        return self.given_base or USUAL_BASE

    @property
    def base(self) -> float:
        return self.tried_base or self.spacing

    @property
    def radius(self) -> float:
        return self.base / 2

    def pieces(self, *kinds: Terrain) -> list[Piece]:
        """The terrain of these kinds. Shapes of one kind that meet are one piece."""
        for kind in set(kinds) - set(self._merged):
            shapes = circles.merged(self.terrain.get(kind, ()))
            self._merged[kind] = [Piece(kind, shape) for shape in shapes]
        return [piece for kind in Terrain if kind in kinds for piece in self._merged[kind]]

    def outlines(self, piece: Piece) -> list[Shape]:
        """A piece, and any circles merged into it: ways round true circles are found far faster."""
        discs = (shape for shape in self.terrain[piece.kind] if isinstance(shape, Disc))
        merged = (disc for disc in discs if disc != piece.shape and piece.holds(disc.centre))
        return [piece.shape, *merged]

    def hill_under(self, point: Point) -> Piece | None:
        """A figure's dot decides its level (MK-TERR-5)."""
        return next((hill for hill in self.pieces(Terrain.ELEVATED) if hill.holds(point)), None)
