"""Whether one figure's move is legal, and what follows from it."""

from collections.abc import Iterator, Sequence

import shapely

from clixdraw.games.mageknight.doubts import Doubt
from clixdraw.games.mageknight.figures import Figure, LostAttack, Touching
from clixdraw.games.mageknight.position import Position
from clixdraw.games.mageknight.rules import contact
from clixdraw.games.mageknight.rules.breaches import Breach, Cause
from clixdraw.games.mageknight.rules.destination import destination, turned_to_fit
from clixdraw.games.mageknight.rules.mover import Mover
from clixdraw.games.mageknight.rules.routes import Shortcut, best_way, overrun, written_way
from clixdraw.games.mageknight.rules.standing import crowding
from clixdraw.geometry.circles import GRAZE, Point, turn_between
from clixdraw.geometry.tangents import Way
from clixdraw.record import Record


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
        if mover.doubler is None:
            return None
        length = self.way.length if self.way else 0
        is_long = mover.normal_speed is not None and length > mover.normal_speed + GRAZE
        if mover.engaged_with or is_long:
            return LostAttack(mover.doubler, began_engaged=bool(mover.engaged_with))
        return None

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

    @property
    def doubts(self) -> Iterator[Doubt]:
        ways = [self.way, self.shortcut.way if self.shortcut else None]
        points = [point for way in ways if way for point in way.points]
        line = shapely.LineString([self.mover.figure.dot, *points, self.end.dot])
        yield from self.mover.doubts_near(line, near=self._length_of_base)
        if self.is_legal and self.brushes_past:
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
    end = destination(position, figure, to, path, facing)
    fitted = turned_to_fit(position, end) if facing is None else None
    end = fitted or end

    breaches = list(crowding(position, end))
    way: Way | None
    if path:
        way, shortcut = written_way(figure.dot, path, end.dot), None
        breaches += mover.collisions(way.points)
    else:
        way, shortcut = best_way(mover, end.dot)
    stop = mover.stop(way.points) if way else None
    if stop:
        breaches.append(stop)
    if way:
        breaches += overrun(mover, way)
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
