"""Throwing a hostage, and where one is put down (BY-22, BY-23, BY-28, BY-29)."""

from collections.abc import Collection, Iterator

from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Ability, Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.attacks.guards import guards
from clixdraw.games.heroclix.rules.bystanders.crowd import bystander, unused_names
from clixdraw.games.heroclix.rules.lines.aims import Aim
from clixdraw.games.heroclix.rules.lines.line_of_fire import Shooter
from clixdraw.games.heroclix.rules.lines.trace import Trace
from clixdraw.games.heroclix.rules.moving.carrying import places_beside
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach
from clixdraw.geometry.cells import Cell
from clixdraw.geometry.square import distance
from clixdraw.record import Record

THROW_RANGE = 6
FULL_TOKENS = 2


class Drop(Record):
    """The squares that a hostage may be put on, and the one picked, if any."""

    beside: Figure
    squares: frozenset[Cell]
    picked: Cell | None
    is_adjacent: bool
    """If not, no adjacent square was free, and these are the nearest that are (BY-29)."""
    between: frozenset[Cell] = frozenset()
    """The free adjacent squares that a throw rules out (BY-23)."""

    @property
    def is_mispicked(self) -> bool:
        return self.picked is not None and self.picked not in self.squares

    @property
    def square(self) -> Cell | None:
        """Where the hostage is, unless a player has yet to pick."""
        if self.picked is None and len(self.squares) == 1:
            return min(self.squares)
        return self.picked


def drop_beside(
    position: Position, beside: Figure, picked: Cell | None, line: Collection[Cell] = ()
) -> Drop:
    map = position.map
    free = set(map.surface.cells) - map.blocking - position.occupants.keys()
    adjacent = {place.first for place in places_beside(position, beside, bystander("", None))}
    between = frozenset(adjacent.intersection(line))
    if adjacent - between:
        return Drop(beside, frozenset(adjacent - between), picked, True, between)
    spans = {at: distance(at, beside.squares.nearest(at)) for at in free.difference(line)}
    least = min(spans.values(), default=0)
    nearest = frozenset(at for at, span in spans.items() if span == least)
    return Drop(beside, nearest, picked, False, between)


def freed(position: Position, holder: Figure, drop: Drop) -> Position:
    """With no square picked, the hostage waits beside the map for a later panel to place it."""
    hostage = bystander(next(unused_names(position, "Hostage")), drop.square)
    return position.with_figures(holder.but(hostage=False), hostage)


class HostageThrow(Record):
    position: Position
    holder: Figure
    aim: Aim
    catcher: Figure
    trace: Trace
    breaches: tuple[Breach, ...]
    drop: Drop | None
    """None if the hostage never gets there."""

    @property
    def tokens(self) -> int:
        """The catcher's, afterwards."""
        if self.breaches or self.catcher.tokens >= FULL_TOKENS:
            return self.catcher.tokens
        return self.catcher.tokens + 1

    @property
    def is_legal(self) -> bool:
        return not self.breaches

    @property
    def hit(self) -> list[Figure]:
        return [self.catcher]

    @property
    def doubts(self) -> tuple[Doubt, ...]:
        return self.trace.doubts

    @property
    def after(self) -> Position:
        if self.breaches or self.drop is None:
            return self.position
        caught = self.position.with_figures(self.catcher.but(tokens=self.tokens))
        return freed(caught, self.holder, self.drop)


def throw_hostage(
    position: Position, holder: Figure, aim: Aim, lands_on: Cell | None = None
) -> HostageThrow:
    catcher = aim.figure
    assert catcher is not None
    trace = Shooter(position, holder).best(aim, THROW_RANGE)
    breaches = [*_throw_breaches(holder, catcher, trace), *guards(position, holder, catcher)]
    drop = None if breaches else drop_beside(position, catcher, lands_on, trace.squares)
    if drop and drop.is_mispicked:
        breaches.append(Breach(Reason.LANDING, "BY-23"))
    return HostageThrow(position, holder, aim, catcher, trace, tuple(breaches), drop)


def _throw_breaches(holder: Figure, catcher: Figure, trace: Trace) -> Iterator[Breach]:
    if not holder.hostage:
        yield Breach(Reason.NO_HOSTAGE, "BY-22")
    if not holder.has(Ability.SUPER_STRENGTH):
        yield Breach(Reason.ABILITY, "BY-22")
    if not catcher.opposes(holder):
        yield Breach(Reason.NOT_OPPONENT, "BY-22")
    if catcher.hostage:
        yield Breach(Reason.HOSTAGE, "BY-19")
    if trace.range > THROW_RANGE:
        yield Breach(Reason.OUT_OF_RANGE, "BY-22")
    if trace.is_blocked:
        yield Breach(Reason.NO_LINE, "BY-22", trace.deciding)
