"""The way that a move takes: the one that was written, or the shortest that nothing stops."""

import math
from collections.abc import Iterator, Sequence

from clixdraw.games.mageknight.map import TOUCH_LIMIT
from clixdraw.games.mageknight.rules.breaches import Breach, Cause
from clixdraw.games.mageknight.rules.mover import Mover
from clixdraw.geometry import circles
from clixdraw.geometry.circles import GRAZE, Point
from clixdraw.geometry.tangents import Way, shortest_way
from clixdraw.record import Record


class Shortcut(Record):
    """A way that would be short enough, had terrain not stopped it."""

    way: Way
    stop: Breach


def best_way(mover: Mover, goal: Point) -> tuple[Way | None, Shortcut | None]:
    """The shortest way that no terrain stops or, if there is none, the shortest of all."""
    direct = shortest_way(mover.figure.dot, goal, mover.obstacles())
    if direct is None:
        return None, None
    stop = mover.stop(direct.points)
    detour = _without_stops(mover, goal) if stop else None
    if stop is None or detour is None:
        return direct, None
    if overrun(mover, detour) and not overrun(mover, direct):
        return detour, Shortcut(direct, stop)
    return detour, None


def overrun(mover: Mover, way: Way) -> list[Breach]:
    """Where its speed runs out, if it does (MK-MOVE-1)."""
    if mover.speed is None or way.length <= mover.speed + GRAZE:
        return []
    at = circles.along(way.points, mover.speed)
    return [Breach(Cause.TOO_FAR, mover.figure, at=at, distance=mover.speed)]


def written_way(start: Point, path: Sequence[Point], end: Point) -> Way:
    """The author's path, from the dot even if that was left out or rounded."""
    middle = list(path)
    if math.dist(middle[0], start) <= TOUCH_LIMIT:
        middle.pop(0)
    if middle and math.dist(middle[-1], end) <= TOUCH_LIMIT:
        middle.pop()
    points = (start, *middle, end)
    return Way(points, circles.length(points))


def _without_stops(mover: Mover, goal: Point) -> Way | None:
    ways = (way for way in _detours(mover, goal) if mover.stop(way.points) is None)
    return next(ways, None)


def _detours(mover: Mover, goal: Point) -> Iterator[Way]:
    """Ways round all that would stop it: first over any wall that it ends against, then not."""
    zones = [zone.shape for zone in mover.zones]
    # A goal that was typed a hair inside a zone is reached from the zone's edge.
    just_in = (zone for zone in zones if -TOUCH_LIMIT <= circles.gap(zone, goal) < 0)
    edge = next((circles.nearest_edge(zone, goal) for zone in just_in), goal)
    reach = mover.position.map.radius + TOUCH_LIMIT
    far_walls = [wall for wall in mover.walls if circles.gap(wall, goal) > reach]
    choices = [far_walls]
    if len(far_walls) < len(mover.walls):
        choices.append(mover.walls)
    for walls in choices:
        if way := shortest_way(mover.figure.dot, edge, mover.obstacles([*zones, *walls])):
            last = () if edge == goal else (goal,)
            yield Way((*way.points, *last), way.length + math.dist(edge, goal))
