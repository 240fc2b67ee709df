"""Telekinesis: three lines between the user, what it lifts, and where that goes (HP-TK-1)."""

from collections.abc import Collection
from enum import Enum, auto
from functools import cached_property

from clixdraw import limits
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Ability, Figure, Size
from clixdraw.games.heroclix.pieces import Piece
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.attacks.attack import bystander_breaches, range_attack
from clixdraw.games.heroclix.rules.attacks.guards import guards
from clixdraw.games.heroclix.rules.lines.adjacency import count_between
from clixdraw.games.heroclix.rules.lines.aims import Aim, aim_at, imagined_on
from clixdraw.games.heroclix.rules.lines.line_of_fire import Shooter, line_breaches, targeting_of
from clixdraw.games.heroclix.rules.lines.ranges import range_value
from clixdraw.games.heroclix.rules.lines.trace import Trace
from clixdraw.games.heroclix.rules.moving.bases import around
from clixdraw.games.heroclix.rules.moving.lifting import (
    Load,
    laid_on,
    lifted_off,
    put_down,
    room_breaches,
)
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach, Kind, Obstacle
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.geometry.square import distance
from clixdraw.record import Record, replace


class Leg(Enum):
    TO_LOAD = auto()
    """From the user to what it lifts."""
    TO_END = auto()
    """From the user to where that is put."""
    FLIGHT = auto()
    """From where it is to where it is put."""


class Line(Record):
    """One of the three lines, with how long it may be and whatever is wrong with it."""

    leg: Leg
    source: Figure
    aim: Aim
    trace: Trace
    limit: int
    breaches: tuple[Breach, ...]


def may_shift(position: Position, piece: Piece) -> bool:
    """Objects in every edition, and since 2023 any marker but debris (HP-TK-7)."""
    is_movable = piece.kind not in (Kind.DEBRIS, Kind.CLEAR)
    return piece.is_object or (is_movable and position.edition.terrain_markers)


class Lift:
    """One user with one load. Every line is drawn on the board as it stands (HP-TK-6)."""

    def __init__(
        self, position: Position, user: Figure, load: Load, within: int | None = None
    ) -> None:
        """`within` is the user's range, where Telekinesis's minimum does not apply."""
        self.position, self.user, self.load = position, user, load
        edition = position.edition
        self.range = (
            range_value(position, user, minimum=edition.minimum_range) if within is None else within
        )
        self.flight_limit = edition.telekinesis_flight
        self.starts = sorted(load.squares)

    @property
    def is_itself(self) -> bool:
        return self.load == self.user

    @cached_property
    def refusals(self) -> tuple[Breach, ...]:
        """Why this load may not be lifted, wherever it is (HP-TK-2, HP-TK-7)."""
        load = self.load
        if isinstance(load, Piece):
            may_lift, rule = may_shift(self.position, load), "HP-TK-7"
        else:
            is_friend = not load.is_bystander and not load.opposes(self.user)
            is_fixed = load.is_big or load.has(Ability.IMMOBILE)
            may_lift, rule = (is_friend or self.is_attack) and not is_fixed, "HP-TK-2"
        wrong_target: tuple[Breach, ...] = () if may_lift else (Breach(Reason.TARGET, rule),)
        if may_lift and isinstance(load, Figure):
            wrong_target = guards(self.position, self.user, load, Ability.TELEKINESIS)
        return (*bystander_breaches(self.user), *wrong_target)

    @property
    def is_attack(self) -> bool:
        """Up to 2019 an opponent can be lifted, once a range attack has hit it."""
        is_opponent = isinstance(self.load, Figure) and self.load.opposes(self.user)
        return is_opponent and self.position.edition.telekinesis_attacks

    @property
    def has_flight_line(self) -> bool:
        """Up to 2019 an object needs only the user's two lines (HP-TK-7)."""
        return isinstance(self.load, Figure) or self.position.edition.objects_need_a_flight

    @cached_property
    def to_load(self) -> Line:
        load = self.load
        aim = aim_at(load) if isinstance(load, Figure) else Aim(None, tuple(self.starts))
        if not self.is_attack:
            return _line(Leg.TO_LOAD, Shooter(self._seen_through, self.user), aim, self.range)
        attack = range_attack(self.position, self.user, aim, self.range)
        assert attack.trace is not None
        return Line(Leg.TO_LOAD, self.user, aim, attack.trace, self.range, attack.breaches)

    def lines_to(self, ends: Collection[Cell]) -> list[Line]:
        """To the best of those squares: any one square of a big piece will do."""
        end = min(sorted(ends), key=lambda end: (not self.reaches(end), self._flight_count(end)))
        aim = Aim(None, (end,))
        lines = [_line(Leg.TO_END, self._from_user, aim, self.range)]
        if self.has_flight_line:
            nearest_first = sorted(
                self._from_load, key=lambda its: count_between(its.figure, [end])
            )
            clear = (its for its in nearest_first if its.sees(aim, self.flight_limit))
            lines.append(_line(Leg.FLIGHT, next(clear, nearest_first[0]), aim, self.flight_limit))
        return lines

    def reaches(self, end: Cell) -> bool:
        """Whether `lines_to` would find nothing wrong with this square, but quickly."""
        return self.flies_to(end) and self.user_sees(end)

    def user_sees(self, end: Cell) -> bool:
        return self._from_user.sees(Aim(None, (end,)), self.range)

    def flies_to(self, end: Cell, start: Cell | None = None) -> bool:
        """A figure may be tried on another `start`."""
        aim, starts = Aim(None, (end,)), (start,) if start else ()
        flights = (its.sees(aim, self.flight_limit, starts) for its in self._from_load)
        return not self.has_flight_line or any(flights)

    def _flight_count(self, end: Cell) -> int:
        return min(distance(start, end) for start in self.starts)

    def room_breaches(self, put: Load) -> list[Breach]:
        if put == self.load:
            here = tuple(Obstacle(Kind.FIGURE, square) for square in self.starts)
            return [Breach(Reason.OCCUPIED, "HP-TK-1", here)]
        return room_breaches(self._lifted_off, self.load, put)

    @cached_property
    def destinations(self) -> frozenset[Cell]:
        """Every square that it could be put on."""
        if self.refusals or self.to_load.breaches:
            return frozenset()
        grid = self.position.map.surface
        near = around(self.user.squares, self.range, grid)
        if self.has_flight_line:
            near = around(Rect.around(self.starts), self.flight_limit, grid)
        limits.budget().spend(len(near) * len(self.starts))
        ends = list(filter(self.reaches, near))
        if isinstance(self.load, Figure):
            return frozenset(ends) - self.position.map.blocking - self.position.occupants.keys()
        ways = (way for way in _ways_to_cover(self.load, ends) if not self.room_breaches(way))
        return frozenset(square for way in ways for square in way.squares)

    @property
    def doubts(self) -> list[Doubt]:
        """Those on Telekinesis itself. A bare square sees as a plain standard figure does."""
        load, doubts = self.load, [Doubt.LIFTED_BLOCKS]
        if isinstance(load, Figure) and (load.size is not Size.STANDARD or targeting_of(load)):
            doubts += self.position.edition.doubts(Doubt.FLIGHT_FROM_SQUARE)
        return doubts

    @property
    def line_doubts(self) -> list[Doubt]:
        """The unsure rules that the lines drawn so far have touched."""
        shooters = (self._from_user, *self._from_load)
        return [*self.to_load.trace.doubts, *(doubt for its in shooters for doubt in its.doubts)]

    @cached_property
    def _lifted_off(self) -> Position:
        return lifted_off(self.position, self.load)

    @property
    def _seen_through(self) -> Position:
        """A blocking piece blocks no line that is drawn to it or from it."""
        is_blocking = isinstance(self.load, Piece) and self.load.is_blocking
        return self._lifted_off if is_blocking else self.position

    @cached_property
    def _from_user(self) -> Shooter:
        if self.position.reads_otherwise(Doubt.LIFTED_BLOCKS):
            return Shooter(self._lifted_off, self.user)
        return Shooter(self.position, self.user)

    @cached_property
    def _from_load(self) -> list[Shooter]:
        """The flight is drawn from a bare square, so nobody's abilities help it (HP-TK-5)."""
        position, load = self._seen_through, self.load
        if position.reads_otherwise(Doubt.LIFTED_BLOCKS):
            position = position.without(self.user.name)
        if isinstance(load, Figure) and position.reads_otherwise(Doubt.FLIGHT_FROM_SQUARE):
            return [Shooter(position, load)]
        return [Shooter(position, imagined_on(square)) for square in self.starts]


def _line(leg: Leg, shooter: Shooter, aim: Aim, limit: int) -> Line:
    trace = shooter.best(aim, limit)
    breaches = (replace(breach, rule="HP-TK-1") for breach in line_breaches(trace, limit, ""))
    return Line(leg, shooter.figure, aim, trace, limit, tuple(breaches))


def _ways_to_cover(piece: Piece, ends: list[Cell]) -> set[Piece]:
    """Any one square of a piece goes on the chosen square, and the rest lie round it."""
    ways: set[Piece] = set()
    for turn in piece.turns():
        left, top = Rect.around(turn.squares).first
        limits.budget().spend(len(ends) * len(turn.squares))
        corners = {end.shifted(left - x, top - y) for end in ends for x, y in turn.squares}
        limits.budget().spend(5 * len(corners) * len(turn.squares))
        ways.update(map(turn.moved_to, corners))
    return ways


class TelekinesisFinding(Record):
    lift: Lift
    put: Load | None
    """The load as it would lie, if the question says where."""
    lines: tuple[Line, ...]
    """Empty if the load may not be lifted at all."""
    room_breaches: tuple[Breach, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    squares: frozenset[Cell] = frozenset()
    """Everywhere that it could be put."""

    @property
    def breaches(self) -> list[Breach]:
        on_lines = (breach for line in self.lines for breach in line.breaches)
        return [*self.lift.refusals, *on_lines, *self.room_breaches]


def rule_telekinesis(
    position: Position, user: Figure, load: Load, to: frozenset[Cell] | None = None
) -> TelekinesisFinding:
    lift = Lift(position, user, load)
    finding = _judged(lift, to)
    if lift.refusals:
        return finding
    doubts = lift.doubts
    if to is None:
        squares = lift.destinations
        doubts += lift.line_doubts
    else:
        doubts = [doubt for doubt in doubts if _turns_the_verdict(doubt, finding, to)]
        doubts += lift.line_doubts  # Read before the lines to all other squares are drawn.
        squares = lift.destinations
    return replace(finding, doubts=tuple(doubts), squares=squares)


def _turns_the_verdict(doubt: Doubt, finding: TelekinesisFinding, to: frozenset[Cell]) -> bool:
    """These doubts nearly always bear on some square, but only one square was asked about."""
    lift = finding.lift
    other = _judged(Lift(lift.position.with_other_reading(doubt), lift.user, lift.load), to)
    return bool(other.breaches) != bool(finding.breaches)


def _judged(lift: Lift, to: frozenset[Cell] | None) -> TelekinesisFinding:
    put = None if to is None else laid_on(lift.load, to)
    if lift.refusals:
        return TelekinesisFinding(lift, put, ())
    if to is None or put is None:
        return TelekinesisFinding(lift, None, (lift.to_load,))
    lines = lift.lines_to(to)
    return TelekinesisFinding(lift, put, (lift.to_load, *lines), tuple(lift.room_breaches(put)))


def after_telekinesis(finding: TelekinesisFinding) -> Position:
    lift = finding.lift
    if finding.breaches or finding.put is None:
        return lift.position
    return put_down(lift.position, lift.load, finding.put)
