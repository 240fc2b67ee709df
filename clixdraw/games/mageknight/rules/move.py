"""One figure's move: along a given path, or by the shortest way that nothing stops."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import shapely

from clixdraw.games.mageknight.figures import Figure, Position, Touching
from clixdraw.games.mageknight.map import TOUCH_LIMIT
from clixdraw.games.mageknight.questions import Move
from clixdraw.games.mageknight.rules import contact
from clixdraw.games.mageknight.rules.evidence import Breach
from clixdraw.games.mageknight.rules.mover import Mover
from clixdraw.games.mageknight.rules.standing import beside, crowding
from clixdraw.geometry import circles
from clixdraw.geometry.circles import GRAZE, Point, turn_between
from clixdraw.geometry.tangents import Way, shortest_way

_FACINGS = 720
"""How many facings a double base tries: close enough that none with room is stepped over."""


@dataclass(frozen=True)
class MoveFinding:
    mover: Mover
    end: Figure
    """The figure where it is asked to end."""
    way: Way | None
    is_given: bool
    """Whether the author drew the way."""
    breaches: Sequence[Breach]
    stop: Breach | None
    shortcut: tuple[Way, Breach] | None
    """A way that would be short enough, had terrain not stopped it."""
    is_turned_to_fit: bool

    @property
    def is_legal(self) -> bool:
        return not self.breaches

    @property
    def stays(self) -> bool:
        return self.way is not None and self.way.length < GRAZE

    @property
    def break_away(self) -> int | None:
        """A figure on foot may turn on the spot whatever it rolls; a mounted one may not."""
        figure = self.mover.figure
        swings = figure.mounted and turn_between(figure.heading, self.end.heading) > 0
        return self.mover.break_away if swings or not self.stays else None

    @property
    def shaken_off(self) -> list[Figure]:
        """MK-MOVE-8."""
        position, figure = self.mover.position, self.mover.figure
        return [
            enemy
            for enemy in (self.mover.engaged_with if figure.mounted and self.break_away else ())
            if not any(
                contact.in_front(figure, p) for p in contact.contacts(position, figure, enemy)
            )
        ]

    @property
    def met(self) -> list[Figure]:
        """The enemies that it moves into contact with."""
        kept = {enemy.name for enemy in self.mover.engaged_with if self.stays}
        touched = contact.enemies_touching(self.mover.position, self.end)
        return [enemy for enemy in touched if enemy.name not in kept]

    @property
    def free_spins(self) -> list[Figure]:
        """MK-MOVE-9."""
        return [enemy for enemy in self.met if not enemy.mounted]

    @property
    def brushes_past(self) -> bool:
        """Whether its base would touch an enemy on the way, which is no halt (MK-MOVE-5)."""
        mover, position = self.mover, self.mover.position
        if self.way is None or self.stays or mover.flies:
            return False
        line = shapely.LineString(self.way.points)
        return any(
            line.distance(shapely.Point(circle.centre)) <= position.map.base
            for enemy in position.others(mover.figure, *mover.engaged_with, *self.met)
            if enemy.opposes(mover.figure)
            for circle in position.circles(enemy)
        )


def rule_move(question: Move, position: Position) -> MoveFinding:
    figure = position.figure(question.figure)
    mover = Mover(position, figure, figure.speed if question.speed is None else question.speed)
    return judge_move(mover, question.to, question.path, question.facing)


def after_move(finding: MoveFinding) -> Position:
    position = finding.mover.position
    return position.with_figures(finding.end) if finding.is_legal else position


def judge_move(
    mover: Mover,
    to: Point | Touching | None,
    path: Sequence[Point] | None = None,
    facing: float | str | None = None,
) -> MoveFinding:
    position, figure = mover.position, mover.figure
    end = _destination(position, figure, to or (path[-1] if path else figure.dot), path, facing)
    fitted = _turned_to_fit(position, end) if facing is None else None
    end = fitted or end
    crowded = list(crowding(position, end))

    direct = _written(figure.dot, path, end.dot) if path else _shortest(mover, end.dot)
    stop = mover.stop(direct.points) if direct else None
    way, shortcut = direct, None
    if direct and stop and not path and (detour := _without_stops(mover, end.dot)):
        if _is_too_far(mover, detour) and not _is_too_far(mover, direct):
            shortcut = direct, stop
        way, stop = detour, None

    breaches = mover.collisions(way.points) if way and path else []
    breaches += [stop] if stop else []
    if way and mover.speed is not None and _is_too_far(mover, way):
        at = circles.along(way.points, mover.speed)
        breaches.append(Breach("too-far", figure, at=at, distance=mover.speed))
    if way is None and not crowded:
        breaches.append(Breach("no-route", figure, at=end.dot))
    return MoveFinding(
        mover, end, way, bool(path), (*crowded, *breaches), stop, shortcut, fitted is not None
    )


def _is_too_far(mover: Mover, way: Way) -> bool:
    """MK-MOVE-1."""
    return mover.speed is not None and way.length > mover.speed + GRAZE


def _destination(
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
    toward = (
        anchor.dot.bearing(path[-1] if path else figure.dot) if to.toward is None else to.toward
    )
    roughly = turned(anchor.dot.toward(toward, position.map.base))
    if facing is None and anchor.opposes(figure):
        roughly = roughly.but(facing=(toward + 180) % 360)
    return roughly.but(at=beside(position, roughly, anchor, toward))


def _turned_to_fit(position: Position, end: Figure) -> Figure | None:
    """The least turn that gives a double base room, if it needs one (MK-MOUNT-2)."""

    def fits(figure: Figure) -> bool:
        return next(crowding(near, figure), None) is None

    reach = 3 * position.map.base + TOUCH_LIMIT
    near = position.without(*(f.name for f in position.placed if math.dist(f.dot, end.dot) > reach))
    if not end.mounted or fits(end) or not fits(end.but(mounted=False)):
        return None
    turns = (side * n * 360 / _FACINGS for n in range(1, _FACINGS // 2 + 1) for side in (1, -1))
    return next(filter(fits, (end.but(facing=(end.heading + turn) % 360) for turn in turns)), None)


def _written(start: Point, path: Sequence[Point], end: Point) -> Way:
    """The author's path, from the dot even if that was left out or rounded."""
    middle = list(path)
    if math.dist(middle[0], start) <= TOUCH_LIMIT:
        middle.pop(0)
    if middle and math.dist(middle[-1], end) <= TOUCH_LIMIT:
        middle.pop()
    points = (start, *middle, end)
    return Way(points, circles.length(points))


def _shortest(mover: Mover, goal: Point) -> Way | None:
    return shortest_way(mover.figure.dot, goal, mover.obstacles())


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
    for walls in [far_walls, *[mover.walls] * (len(far_walls) < len(mover.walls))]:
        if way := shortest_way(mover.figure.dot, edge, mover.obstacles([*zones, *walls])):
            last = () if edge == goal else (goal,)
            yield Way((*way.points, *last), way.length + math.dist(edge, goal))
