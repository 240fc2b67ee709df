"""Where a base may rest."""

import math
from collections.abc import Iterator

from clixdraw import limits
from clixdraw.games.mageknight.figures import Ability, Figure
from clixdraw.games.mageknight.map import TOUCH_LIMIT, Piece, Terrain
from clixdraw.games.mageknight.position import Position
from clixdraw.games.mageknight.rules.breaches import Breach, Cause
from clixdraw.games.mageknight.rules.contact import midpoint, nearest_centres, rim_gap, terrain_gap
from clixdraw.geometry.circles import Point


def impassable(position: Position, figure: Figure) -> list[Piece]:
    """MK-TERR-3 and MK-TERR-4."""
    if figure.has(Ability.AQUATIC):
        return position.map.pieces(Terrain.BLOCKING)
    return position.map.pieces(Terrain.BLOCKING, Terrain.DEEP_WATER)


def crowding(position: Position, figure: Figure) -> Iterator[Breach]:
    """Whatever keeps a base from resting where it is (MK-MOVE-2, MK-MOUNT-2)."""
    for other in position.others(figure):
        if (gap := rim_gap(position, figure, other)) < -TOUCH_LIMIT:
            at = midpoint(*nearest_centres(position, figure, other))
            yield Breach(Cause.ON_BASE, figure, (other,), at=at, distance=-gap)
    pieces = impassable(position, figure)
    limits.budget().spend(len(pieces) // 3)
    near = (piece for piece in pieces if piece.may_be_within(2 * position.map.base, figure.dot))
    for piece in near:
        if terrain_gap(position, figure, piece) < -TOUCH_LIMIT:
            yield Breach(Cause.ON_TERRAIN, figure, terrain=piece.kind, at=figure.dot)
    table = position.map.surface
    if any(table.margin(c.centre) < c.radius - TOUCH_LIMIT for c in position.circles(figure)):
        yield Breach(Cause.OVER_EDGE, figure, at=figure.dot)


def beside(position: Position, figure: Figure, anchor: Figure, toward: float) -> Point:
    """The place for a figure's dot, on a bearing from the anchor's, where their bases touch."""
    way, diameter = Point(0, 0).toward(toward, 1), position.map.base
    distances = []
    for own in position.circles(figure.but(at=anchor.dot)):
        for theirs in position.circles(anchor):
            dx, dy = theirs.centre.x - own.centre.x, theirs.centre.y - own.centre.y
            ahead, aside = dx * way.x + dy * way.y, dx * way.y - dy * way.x
            if abs(aside) < diameter - 1e-9:
                distances.append(ahead + math.sqrt(diameter**2 - aside**2))
    return anchor.dot.toward(toward, max(distances))
