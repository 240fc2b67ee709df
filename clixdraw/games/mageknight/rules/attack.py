"""One figure's part in an attack, and the roll that the attackers need together."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product

from clixdraw.games.mageknight.doubts import Doubt
from clixdraw.games.mageknight.editions import Kind
from clixdraw.games.mageknight.figures import Figure
from clixdraw.games.mageknight.position import Position
from clixdraw.games.mageknight.rules import contact
from clixdraw.games.mageknight.rules.breaches import Breach, Cause
from clixdraw.games.mageknight.rules.contact import Arc
from clixdraw.games.mageknight.rules.lines import LineFinding
from clixdraw.geometry import circles
from clixdraw.geometry.circles import Point
from clixdraw.record import Record

_TOTALS = [one + other for one, other in product(range(1, 7), repeat=2)]


def is_uphill(position: Position, figure: Figure, target: Figure) -> bool:
    """MK-LOF-6."""
    hill_under = position.map.hill_under
    return hill_under(target.dot) is not None and hill_under(figure.dot) is None


class Strike(Record):
    """One attacker against the target."""

    position: Position
    kind: Kind
    figure: Figure
    target: Figure

    @cached_property
    def line(self) -> LineFinding | None:
        if self.kind == Kind.CLOSE:
            return None
        return LineFinding(self.position, self.figure, self.target, self.target.dot)

    @cached_property
    def over_wall(self) -> Point | None:
        if self.line or contact.touches(self.position, self.figure, self.target):
            return None
        return contact.across_low_wall(self.position, self.figure, self.target)

    @cached_property
    def points(self) -> list[Point]:
        """Where it meets the target in close combat."""
        if self.over_wall:
            return [self.over_wall]
        if self.line:
            return []
        return contact.contacts(self.position, self.figure, self.target)

    @property
    def arc(self) -> Arc | None:
        """The target's arc that it is on."""
        return contact.arc_at(self.position, self.target, self.points)

    @property
    def is_uphill(self) -> bool:
        return is_uphill(self.position, self.figure, self.target)

    @property
    def is_hindered(self) -> bool:
        return bool(self.line and self.line.hindrances)

    @property
    def doubts(self) -> Iterator[Doubt]:
        if self.line:
            yield from self.line.doubts
            return
        yield from self.position.base_doubts([self.figure, self.target])
        yield Doubt.REAR_ARC
        if self.over_wall and not self.breaches:
            yield Doubt.OVER_WALL

    @cached_property
    def breaches(self) -> Sequence[Breach]:
        if not self.figure.opposes(self.target):
            return [Breach(Cause.FRIENDLY_TARGET, self.figure, (self.target,))]
        breaches = self._ranged(self.line) if self.line else self._close()
        return [*self._lost_to_a_move(), *breaches]

    def _lost_to_a_move(self) -> Iterator[Breach]:
        """MK-MOVE-11."""
        if lost_attack := self.figure.lost_attack:
            cause = Cause.BEGAN_ENGAGED if lost_attack.began_engaged else Cause.RAN_TOO_FAR
            yield Breach(cause, self.figure, ability=lost_attack.ability)

    def _close(self) -> Iterator[Breach]:
        """MK-ATK-2."""
        figure, target = self.figure, self.target
        if not self.points:
            gap = contact.rim_gap(self.position, figure, target)
            yield Breach(Cause.NO_CONTACT, figure, (target,), distance=gap)
        elif not any(contact.in_front(figure, point) for point in self.points):
            yield Breach(Cause.FACES_AWAY, figure, (target,), at=self.points[0])

    def _ranged(self, line: LineFinding) -> Iterator[Breach]:
        """MK-LOF-1 and MK-LOF-3."""
        position, figure, target = self.position, self.figure, self.target
        if figure.range == 0:
            yield Breach(Cause.NO_RANGE, figure)
        if enemies := contact.enemies_touching(position, figure):
            yield Breach(Cause.FIRER_ENGAGED, figure, tuple(enemies))
        friends = [other for other in position.others(figure) if not other.opposes(figure)]
        if close := [friend for friend in friends if contact.touches(position, friend, target)]:
            yield Breach(Cause.TARGET_ENGAGED, figure, (target, *close))
        if not line.in_arc:
            yield Breach(Cause.OUT_OF_ARC, figure, (target,))
        if figure.range and not line.in_range:
            at = circles.along(line.points, figure.range)
            yield Breach(Cause.OUT_OF_RANGE, figure, (target,), at=at, distance=line.range)
        yield from line.blocks


class Roll(Record):
    """The sums for a primary attacker and its supporters (MK-FORM-6, MK-FORM-7, MK-HOUSE-9)."""

    primary: Strike
    supporters: Sequence[Strike] = ()

    @property
    def strikes(self) -> list[Strike]:
        return [self.primary, *self.supporters]

    @property
    def support(self) -> int:
        each = self.primary.position.edition.support_attack[self.primary.kind]
        return each * len(self.supporters)

    @property
    def _lines(self) -> list[Strike]:
        """Those whose cover and height count."""
        if self.primary.position.reads_otherwise(Doubt.SHARED_COVER):
            return [self.primary]
        return self.strikes

    @property
    def rear(self) -> int:
        return 1 if any(strike.arc == Arc.REAR for strike in self.strikes) else 0

    @property
    def attack_bonus(self) -> int:
        return self.support + self.rear

    @property
    def cover(self) -> int:
        """Hindering on anyone's line counts, once (MK-LOF-4, MK-FORM-9)."""
        return 1 if any(strike.is_hindered for strike in self._lines) else 0

    @property
    def height(self) -> int:
        return 1 if any(strike.is_uphill for strike in self._lines) else 0

    @property
    def defense_bonus(self) -> int:
        return self.cover + self.height

    @property
    def damage_bonus(self) -> int:
        return self.primary.position.edition.support_damage * len(self.supporters)

    @property
    def damage(self) -> int | None:
        own = self.primary.figure.damage
        return None if own is None else own + self.damage_bonus

    @property
    def shortfall(self) -> int | None:
        """What the dice must make up."""
        attack, defense = self.primary.figure.attack, self.primary.target.defense
        if attack is None or defense is None:
            return None
        return defense + self.defense_bonus - attack - self.attack_bonus

    @property
    def needs(self) -> int | None:
        """The least roll that hits: a 2 always misses and a 12 always hits (MK-ATK-1)."""
        return None if self.shortfall is None else min(12, max(3, self.shortfall))

    @property
    def chance(self) -> float | None:
        needs = self.needs
        if needs is None:
            return None
        hits = [total for total in _TOTALS if total >= needs]
        return len(hits) / len(_TOTALS)
