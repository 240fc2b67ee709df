"""The ways that a hostage gets free (BY-24 to BY-29)."""

from collections.abc import Iterator
from enum import StrEnum

from clixdraw.games.heroclix.figures import Figure, Role
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.bystanders.hostages import FULL_TOKENS, Drop, drop_beside, freed
from clixdraw.games.heroclix.rules.lines.adjacency import closest_contact
from clixdraw.games.heroclix.rules.moving.finding import MoveFinding
from clixdraw.games.heroclix.rules.moving.move import after_move, rule_move
from clixdraw.games.heroclix.rules.moving.mover import Mover
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.contact import Contact
from clixdraw.games.squares.evidence import Breach
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.record import Record

ESCAPE_ROLL = 6
CRITICAL_MISS = 2


class Cause(StrEnum):
    DAMAGE = "damage"
    ROLL = "roll"
    CRITICAL_MISS = "critical-miss"
    RESCUE = "rescue"
    KNOCK_OUT = "knock-out"


class Event(Record):
    """Something that may free a hostage."""

    cause: Cause
    hero: Figure | None = None
    roll: int | None = None
    damage: int | None = None
    to: Rect | None = None
    """Where a rescuer moves to, by `path` if that is given."""
    path: tuple[Cell, ...] | None = None


class Rescue(Record):
    """A hero's try at carrying the hostage off (BY-27)."""

    contact: Contact
    move: MoveFinding
    roll: int | None

    @property
    def breaks_away(self) -> bool:
        return self.roll is None or self.roll >= self.move.mover.break_away.roll

    @property
    def position(self) -> Position:
        """After the hero's move, which it makes with the hostage or without."""
        return after_move(self.move) if self.breaks_away else self.move.mover.position


class ReleaseFinding(Record):
    position: Position
    holder: Figure
    event: Event
    rescue: Rescue | None
    breaches: tuple[Breach, ...] = ()
    drop: Drop | None = None

    @property
    def is_free(self) -> bool:
        return self.drop is not None and not self.breaches


def rule_release(
    position: Position, holder: Figure, event: Event, lands_on: Cell | None = None
) -> ReleaseFinding:
    rescue = None
    if event.hero and event.cause == Cause.RESCUE:
        contact = closest_contact(position, event.hero.squares, tuple(holder.squares))
        move = rule_move(Mover(position, event.hero), event.to, event.path)
        rescue = Rescue(contact, move, event.roll)
    breaches = [*_role_breaches(holder, event), *_roll_and_damage_breaches(event)]
    if rescue:
        breaches += _failed_rescue(holder, rescue)
    if breaches or (rescue and not rescue.move.is_legal):
        return ReleaseFinding(position, holder, event, rescue, tuple(breaches))

    if rescue:  # BY-28
        then = rescue.position
        drop = drop_beside(then, then.figure(rescue.move.figure.name), lands_on)
    else:
        drop = drop_beside(position, holder, lands_on)
    if drop.is_mispicked:
        breaches.append(Breach(Reason.LANDING, "BY-28"))
    return ReleaseFinding(position, holder, event, rescue, tuple(breaches), drop)


def after_release(finding: ReleaseFinding) -> Position:
    drop = finding.drop
    if drop and drop.is_mispicked:
        return finding.position
    position = finding.rescue.position if finding.rescue else finding.position
    if drop is None:
        return position
    position = freed(position, finding.holder, drop)
    if finding.event.cause == Cause.KNOCK_OUT:
        return position.without(finding.holder.name)
    return position


def _role_breaches(holder: Figure, event: Event) -> Iterator[Breach]:
    hero, is_rescue = event.hero, event.cause == Cause.RESCUE
    if not holder.hostage:
        yield Breach(Reason.NO_HOSTAGE, "BY-16")
    if hero and hero.role not in (None, Role.HERO):  # BY-17
        yield Breach(Reason.NOT_HERO, "BY-27" if is_rescue else "BY-24")
    elif hero and is_rescue and not hero.opposes(holder):
        yield Breach(Reason.NOT_OPPONENT, "BY-27")


def _roll_and_damage_breaches(event: Event) -> Iterator[Breach]:
    if event.damage == 0:
        yield Breach(Reason.NO_DAMAGE, "BY-24")
    if event.cause == Cause.ROLL and event.roll != ESCAPE_ROLL:
        yield Breach(Reason.ROLL, "BY-25")
    if event.cause == Cause.CRITICAL_MISS and event.roll not in (None, CRITICAL_MISS):
        yield Breach(Reason.ROLL, "BY-26")


def _failed_rescue(holder: Figure, rescue: Rescue) -> Iterator[Breach]:
    if holder.tokens < FULL_TOKENS:
        yield Breach(Reason.TOKENS, "BY-27")
    if not rescue.contact.is_adjacent:
        yield Breach(Reason.NOT_ADJACENT, "BY-27", rescue.contact.obstacles)
    if not rescue.breaks_away:
        yield Breach(Reason.BREAK_AWAY, "BY-27")
