"""One figure's part in an attack, and the roll that the attackers need together."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from clixdraw.games.mageknight.figures import Figure, Position
from clixdraw.games.mageknight.questions import Attack, target_figure
from clixdraw.games.mageknight.rules import contact
from clixdraw.games.mageknight.rules.evidence import Breach
from clixdraw.games.mageknight.rules.lines import LineFinding
from clixdraw.geometry import circles
from clixdraw.geometry.circles import Point

_TOTALS = [one + other for one, other in product(range(1, 7), repeat=2)]


@dataclass(frozen=True)
class Strike:
    """One attacker against the target."""

    position: Position
    kind: str
    figure: Figure
    target: Figure

    @cached_property
    def line(self) -> LineFinding | None:
        if self.kind == "close":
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
        return [] if self.line else contact.contacts(self.position, self.figure, self.target)

    @property
    def arc(self) -> str | None:
        """The target's arc that it is on."""
        return contact.arc_at(self.position, self.target, self.points) if self.points else None

    @property
    def is_uphill(self) -> bool:
        """MK-LOF-6."""
        hill_under = self.position.map.hill_under
        return hill_under(self.target.dot) is not None and hill_under(self.figure.dot) is None

    @cached_property
    def breaches(self) -> Sequence[Breach]:
        if not self.figure.opposes(self.target):
            return [Breach("friendly-target", self.figure, (self.target,))]
        return list(self._ranged(self.line) if self.line else self._close())

    def _close(self) -> Iterator[Breach]:
        """MK-ATK-2."""
        figure, target = self.figure, self.target
        if not self.points:
            gap = contact.rim_gap(self.position, figure, target)
            yield Breach("no-contact", figure, (target,), distance=gap)
        elif not any(contact.in_front(figure, point) for point in self.points):
            yield Breach("faces-away", figure, (target,), at=self.points[0])

    def _ranged(self, line: LineFinding) -> Iterator[Breach]:
        """MK-LOF-1 and MK-LOF-3."""
        position, figure, target = self.position, self.figure, self.target
        if figure.range == 0:
            yield Breach("no-range", figure)
        if enemies := contact.enemies_touching(position, figure):
            yield Breach("firer-engaged", figure, tuple(enemies))
        friends = [other for other in position.others(figure) if not other.opposes(figure)]
        if close := [friend for friend in friends if contact.touches(position, friend, target)]:
            yield Breach("target-engaged", figure, (target, *close))
        if not line.in_arc:
            yield Breach("aims-wide", figure, (target,))
        if figure.range and not line.in_range:
            at = circles.along(line.points, figure.range)
            yield Breach("falls-short", figure, (target,), at=at, distance=line.range)
        yield from line.blocks


@dataclass(frozen=True)
class Roll:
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
    def rear(self) -> int:
        return int(any(strike.arc == "rear" for strike in self.strikes))

    @property
    def attack_bonus(self) -> int:
        return self.support + self.rear

    @property
    def cover(self) -> int:
        """Hindering on anyone's line counts, once (MK-LOF-4, MK-FORM-9)."""
        return int(any(strike.line and strike.line.hindrances for strike in self.strikes))

    @property
    def height(self) -> int:
        return int(any(strike.is_uphill for strike in self.strikes))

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
        return None if needs is None else sum(total >= needs for total in _TOTALS) / len(_TOTALS)


def rule_attack(question: Attack, position: Position) -> Roll:
    figure, target = position.figure(question.figure), target_figure(question.target, position)
    return Roll(Strike(position, question.kind, figure, target))
