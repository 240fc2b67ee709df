"""Everywhere that a figure's dot can end a move."""

from collections.abc import Iterator

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.games.mageknight.doubts import Doubt
from clixdraw.games.mageknight.map import TOUCH_LIMIT
from clixdraw.games.mageknight.rules.mover import Mover
from clixdraw.games.mageknight.rules.standing import impassable
from clixdraw.geometry import circles
from clixdraw.geometry.spread import spread
from clixdraw.record import Record


class ReachFinding(Record):
    mover: Mover
    speed: float
    region: BaseGeometry

    @property
    def doubts(self) -> Iterator[Doubt]:
        """Whatever shapes the region's edge would shape it otherwise under another reading."""
        mover = self.mover
        ground = self.region.union(shapely.Point(mover.figure.dot))
        raised = mover.doubts_near(ground, near=mover.position.map.radius + TOUCH_LIMIT)
        # One other size of base is enough to test, and its own rear circle plays no part.
        beside_the_point = {Doubt.LARGE_BASE}
        if not any(other.mounted for other in mover.position.others(mover.figure)):
            beside_the_point.add(Doubt.DOUBLE_BASE)
        return (doubt for doubt in raised if doubt not in beside_the_point)


def reach(mover: Mover) -> ReachFinding:
    position, figure, map = mover.position, mover.figure, mover.position.map
    assert mover.speed is not None
    barred = mover.obstacles([zone.shape for zone in mover.zones]).solid
    reached = spread(
        figure.dot,
        mover.speed,
        ground=map.surface.top - barred,
        hurdles=circles.union(mover.walls),
        landing=circles.union(mover.astride(wall) for wall in mover.walls),
    )
    # The line needs no room, but the base does where it ends (MK-MOVE-2).
    bases = [disc for other in position.others(figure) for disc in position.circles(other)]
    solid = [*bases, *(piece.shape for piece in impassable(position, figure))]
    crowded = circles.union(near for shape in solid for near in circles.grown(shape, map.radius))
    room = map.surface.top.buffer(-map.radius) - crowded
    return ReachFinding(mover, mover.speed, circles.union(circles.polygons(reached & room)))
