"""Where a move ends, and which way the figure then faces."""

import math
from collections.abc import Sequence

from clixdraw.games.mageknight.figures import Figure, Touching
from clixdraw.games.mageknight.map import TOUCH_LIMIT
from clixdraw.games.mageknight.position import Position
from clixdraw.games.mageknight.rules import contact
from clixdraw.games.mageknight.rules.standing import beside, crowding
from clixdraw.geometry.circles import Point

_FACINGS = 720
"""How many facings a double base tries: close enough that none with room is stepped over."""


def destination(
    position: Position,
    figure: Figure,
    to: Point | Touching,
    path: Sequence[Point] | None,
    facing: float | str | None,
) -> Figure:
    def turned(dot: Point) -> Figure:
        if isinstance(facing, str) and (faced := position.named(facing)):
            return figure.but(at=dot, facing=dot.bearing(faced.dot))
        return figure.but(at=dot, facing=figure.heading if facing is None else facing)

    if isinstance(to, Point):
        return turned(to)
    anchor = position.named(to.name)
    assert anchor is not None
    toward = to.toward
    if toward is None:
        toward = anchor.dot.bearing(path[-1] if path else figure.dot)
    roughly = turned(anchor.dot.toward(toward, position.map.base))
    if facing is None and anchor.opposes(figure):
        roughly = roughly.but(facing=(toward + 180) % 360)
    dot = beside(position, roughly, anchor, toward)
    is_there = math.dist(dot, figure.dot) <= TOUCH_LIMIT
    if not path and (is_there or to.toward is None):
        staying = _kept_in_contact(
            position, figure, anchor, roughly.heading, may_keep_facing=facing is None
        )
        if staying:
            return staying
    return roughly.but(at=dot)


def _kept_in_contact(
    position: Position, figure: Figure, anchor: Figure, heading: float, *, may_keep_facing: bool
) -> Figure | None:
    """A figure that already touches the anchor stays. It turns, unless that would part them."""
    if not contact.touches(position, figure, anchor):
        return None
    turned = figure.but(facing=heading)
    if contact.touches(position, turned, anchor):
        return turned
    return figure if may_keep_facing else None


def turned_to_fit(position: Position, end: Figure) -> Figure | None:
    """The least turn that gives a double base room, if it needs one (MK-MOUNT-2)."""

    def fits(figure: Figure) -> bool:
        return next(crowding(near, figure), None) is None

    reach = 3 * position.map.base + TOUCH_LIMIT
    near = position.without(*(f.name for f in position.placed if math.dist(f.dot, end.dot) > reach))
    if not end.mounted or fits(end) or not fits(end.but(mounted=False)):
        return None
    for step in range(1, _FACINGS // 2 + 1):
        for side in (1, -1):
            turned = end.but(facing=(end.heading + side * step * 360 / _FACINGS) % 360)
            if fits(turned):
                return turned
    return None
