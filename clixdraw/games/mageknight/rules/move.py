"""Whether one figure's move is legal, and what follows from it."""

import math
from collections.abc import Iterator, Sequence

import shapely

from clixdraw.games.mageknight.doubts import Doubt
from clixdraw.games.mageknight.figures import Figure, LostAttack, Touching
from clixdraw.games.mageknight.map import TOUCH_LIMIT
from clixdraw.games.mageknight.position import Position
from clixdraw.games.mageknight.rules import contact
from clixdraw.games.mageknight.rules.breaches import Breach, Cause
from clixdraw.games.mageknight.rules.mover import Mover
from clixdraw.games.mageknight.rules.standing import beside, crowding
from clixdraw.geometry import circles
from clixdraw.geometry.circles import GRAZE, Point, turn_between
from clixdraw.geometry.tangents import Way, shortest_way
from clixdraw.record import Record


class Shortcut(Record):
    """A way that would be short enough, had terrain not stopped it."""

    way: Way
    stop: Breach


def _best_way(mover: Mover, goal: Point) -> tuple[Way | None, Shortcut | None]:
    """The shortest way that no terrain stops or, if there is none, the shortest of all."""
    direct = shortest_way(mover.figure.dot, goal, mover.obstacles())
    if direct is None:
        return None, None
    stop = mover.stop(direct.points)
    detour = _without_stops(mover, goal) if stop else None
    if stop is None or detour is None:
        return direct, None
    if _overrun(mover, detour) and not _overrun(mover, direct):
        return detour, Shortcut(direct, stop)
    return detour, None


def _overrun(mover: Mover, way: Way) -> list[Breach]:
    """Where its speed runs out, if it does (MK-MOVE-1)."""
    if mover.speed is None or way.length <= mover.speed + GRAZE:
        return []
    at = circles.along(way.points, mover.speed)
    return [Breach(Cause.TOO_FAR, mover.figure, at=at, distance=mover.speed)]


def _written_way(start: Point, path: Sequence[Point], end: Point) -> Way:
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


_FACINGS = 720
"""How many facings a double base tries: close enough that none with room is stepped over."""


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


def _turned_to_fit(position: Position, end: Figure) -> Figure | None:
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


class MoveFinding(Record, kw_only=True):
    mover: Mover
    end: Figure
    """The figure where it is asked to end."""
    way: Way | None
    is_given: bool
    """Whether the author drew the way."""
    breaches: Sequence[Breach]
    stop: Breach | None
    shortcut: Shortcut | None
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
        if not (figure.mounted and self.break_away):
            return []
        engaged = self.mover.engaged_with
        return [enemy for enemy in engaged if not contact.faces(position, figure, enemy)]

    @property
    def met(self) -> list[Figure]:
        """The enemies that it moves into contact with."""
        touched = contact.enemies_touching(self.mover.position, self.end)
        if self.stays:
            return [enemy for enemy in touched if enemy not in self.mover.engaged_with]
        return touched

    @property
    def free_spins(self) -> list[Figure]:
        """MK-MOVE-9."""
        return [enemy for enemy in self.met if not enemy.mounted]

    @property
    def lost_attack(self) -> LostAttack | None:
        """Charge and Bound leave an attack only within normal speed and from out of contact.

        MK-MOVE-11.
        """
        mover = self.mover
        if mover.doubling_ability is None:
            return None
        length = self.way.length if self.way else 0
        is_long = mover.normal_speed is not None and length > mover.normal_speed + GRAZE
        if mover.engaged_with or is_long:
            return LostAttack(mover.doubling_ability, began_engaged=bool(mover.engaged_with))
        return None

    @property
    def touches_enemy_on_the_way(self) -> bool:
        """Whether its base would touch an enemy on the way, which does not stop it (MK-MOVE-5)."""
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

    @property
    def doubts(self) -> Iterator[Doubt]:
        ways = [self.way, self.shortcut.way if self.shortcut else None]
        points = [point for way in ways if way for point in way.points]
        line = shapely.LineString([self.mover.figure.dot, *points, self.end.dot])
        yield from self.mover.doubts_near(line, near=self._length_of_base)
        if self.is_legal and self.touches_enemy_on_the_way:
            yield Doubt.BRUSHING

    @property
    def _length_of_base(self) -> float:
        base = self.mover.position.map.base
        return 2 * base if self.end.mounted else base

    def after(self) -> Position:
        position = self.mover.position
        if not self.is_legal:
            return position
        moved = self.end.with_lost_attack(self.lost_attack)
        return position.with_moves_forgotten().with_figures(moved)


def judge_move(
    mover: Mover,
    to: Point | Touching | None,
    path: Sequence[Point] | None = None,
    facing: float | str | None = None,
) -> MoveFinding:
    position, figure = mover.position, mover.figure
    if to is None:
        to = path[-1] if path else figure.dot
    end = _destination(position, figure, to, path, facing)
    fitted = _turned_to_fit(position, end) if facing is None else None
    end = fitted or end

    breaches = list(crowding(position, end))
    way: Way | None
    if path:
        way, shortcut = _written_way(figure.dot, path, end.dot), None
        breaches += mover.collisions(way.points)
    else:
        way, shortcut = _best_way(mover, end.dot)
    stop = mover.stop(way.points) if way else None
    if stop:
        breaches.append(stop)
    if way:
        breaches += _overrun(mover, way)
    elif not breaches:
        breaches.append(Breach(Cause.NO_ROUTE, figure, at=end.dot))
    return MoveFinding(
        mover=mover,
        end=end,
        way=way,
        is_given=bool(path),
        breaches=breaches,
        stop=stop,
        shortcut=shortcut,
        is_turned_to_fit=fitted is not None,
    )
