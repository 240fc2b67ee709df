"""Where a point of the battlefield falls in a tilted picture. There is no perspective."""

import math
from functools import cached_property

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.games.heroscape.kinds import LEVEL
from clixdraw.geometry.surface import XY
from clixdraw.record import Record

TABLE = -0.5
"""Drawn a little below level 0, so that water on the table has a thickness."""

_TILT = math.radians(46)
_SQUASH, _RISE = math.sin(_TILT), LEVEL * math.cos(_TILT)
_BEARINGS = {
    **{"north": 0, "north-east": 30, "east": 90, "south-east": 150},
    **{"south": 180, "south-west": 210, "west": 270, "north-west": 330},
}
"""Where the camera stands. The diagonals follow the rows of hexes, which keeps those rows level."""


class Projection(Record):
    camera: str

    @cached_property
    def toward(self) -> XY:
        """The way from the battlefield to the camera."""
        angle = math.radians(_BEARINGS[self.camera])
        return round(math.sin(angle), 15), round(-math.cos(angle), 15)

    def across(self, at: XY) -> float:
        return at[0] * self.toward[1] - at[1] * self.toward[0]

    def nearness(self, at: XY) -> float:
        return at[0] * self.toward[0] + at[1] * self.toward[1]

    def point(self, at: XY, level: float) -> XY:
        (x, y), (toward_x, toward_y) = at, self.toward
        down = (x * toward_x + y * toward_y) * _SQUASH - level * _RISE
        return x * toward_y - y * toward_x, down

    def rise(self, levels: float) -> float:
        return levels * _RISE

    def flat(self, shape: BaseGeometry, level: float) -> BaseGeometry:
        """A shape that lies on one level."""
        x, y = self.toward
        matrix, lift = [[y, x * _SQUASH], [-x, y * _SQUASH]], (0, self.rise(level))
        return shapely.transform(shape, lambda points: points @ matrix - lift)

    def disc(self, at: XY, level: float, radius: float) -> BaseGeometry:
        return self.flat(shapely.Point(at).buffer(radius, quad_segs=8), level)
