"""The stacks of tiles, as blocks. They are most of a battlefield, so all share one pattern."""

import math
from collections.abc import Iterator, Mapping, Set
from functools import cached_property

import shapely

from clixdraw.games.heroscape.depiction.above import role_of
from clixdraw.games.heroscape.depiction.camera.blocks import Block, Face, Shade, prism, sides
from clixdraw.games.heroscape.depiction.camera.projection import TABLE, Projection
from clixdraw.games.heroscape.kinds import FLAT
from clixdraw.games.heroscape.map import Map, Tier
from clixdraw.geometry import hex
from clixdraw.geometry.cells import Cell
from clixdraw.geometry.hex import Space
from clixdraw.geometry.surface import XY
from clixdraw.record import Record

EARTH, CUT = "hex-earth", "hex-cut"


class Stacks(Record):
    projection: Projection
    map: Map
    hexes: Set[Cell]
    sliced: Mapping[Space, float]
    """For each stack that turns see-through, by its top: the level at which it does."""

    def solid(self, cell: Cell, tier: Tier) -> Block | None:
        """What is left of a stack below any slice."""
        space, low = Space(*cell, tier.level), tier.underside or TABLE
        high = self.sliced.get(space, tier.level)
        if space in self.sliced and high <= low:
            return None
        around = [self.projection.point(corner, 0) for corner in hex.corners(cell)]
        top, foot = self._raised(around, high), self._raised(around, low)
        if space in self.sliced:
            faces = [Face(shapely.polygons(top), EARTH)]
        else:
            faces = [Face(shapely.polygons(top), role_of(tier.terrain), space=space)]
        for way, shade in self._facing:
            edge = [around[way], around[(way + 1) % 6]]
            faces += self._side(tier, hex.neighbours(cell)[way], edge, shade, (low, high))
        first, last = self._facing[0][0], self._facing[-1][0] + 1
        near = [foot[n % 6] for n in range(first, first + len(self._facing) + 1)]
        far = [top[n % 6] for n in range(last, last + 7 - len(self._facing))]
        return Block(hex.centre(cell), low, high, shapely.polygons([*near, *far]), faces, space)

    def see_through(self, cell: Cell, tier: Tier) -> Block:
        low = max(tier.underside or TABLE, self.sliced[Space(*cell, tier.level)])
        return prism(self.projection, hex.corners(cell), low, tier.level, EARTH)

    @cached_property
    def _facing(self) -> list[tuple[int, Shade]]:
        """The sides of any hex that the camera sees, in clockwise order."""
        around = hex.corners(Cell(0, 0))
        seen = {way: shade for way, shade, _ in sides(self.projection, around, around, 0, 1)}
        first = next(way for way in seen if (way - 1) % 6 not in seen)
        return [(n % 6, seen[n % 6]) for n in range(first, first + len(seen))]

    def _raised(self, points: list[XY], level: float) -> list[XY]:
        rise = self.projection.rise(level)
        return [(x, y - rise) for x, y in points]

    def _side(
        self, tier: Tier, other: Cell, edge: list[XY], shade: Shade, span: XY
    ) -> Iterator[Face]:
        """As much of one side as stands clear of the ground in the `other` hex."""
        low, high = span
        beside = self.map.tiers(other) if other in self.map.surface else ()
        role = role_of(tier.terrain) if tier.terrain in FLAT and not tier.level else EARTH
        if beside and other not in self.hexes:
            role = CUT
        elif beside and not beside[0].underside:
            low = max(low, self.sliced.get(Space(*other, beside[0].level), beside[0].level))
        if low < high:
            ring = [*self._raised(edge, low), *reversed(self._raised(edge, high))]
            levels = range(max(1, math.floor(low) + 1), math.ceil(high))
            seams = [self._raised(edge, level) for level in levels]
            yield Face(shapely.polygons(ring), role, shade, seams=seams)
