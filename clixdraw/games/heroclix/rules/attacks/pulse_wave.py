"""Pulse Wave, which hits everyone near and in sight (HP-BLAST-1 to HP-BLAST-3)."""

from collections.abc import Sequence

from clixdraw.games.heroclix.abilities import Ability
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.attacks.attack import (
    battle_fury_breaches,
    broken_by,
    bystander_breaches,
    engaged_breaches,
)
from clixdraw.games.heroclix.rules.attacks.attacker import Attacker
from clixdraw.games.heroclix.rules.attacks.blasts import (
    Blast,
    Spared,
    WhySpared,
    needs_an_opponent,
    shielded,
)
from clixdraw.games.heroclix.rules.lines.adjacency import others_within
from clixdraw.games.heroclix.rules.lines.aims import Aim, aim_at
from clixdraw.games.heroclix.rules.lines.line_of_fire import (
    Base,
    Shooter,
    attack_targeting,
    floor_in_sight,
    granted_targeting,
    granted_targeting_doubts,
    squares_within,
)
from clixdraw.games.heroclix.rules.lines.ranges import friends_beside, range_modifier, range_value
from clixdraw.games.heroclix.rules.lines.trace import Targeting, Trace
from clixdraw.games.heroclix.teams import TeamEffect
from clixdraw.games.heroclix.values import value
from clixdraw.games.squares.evidence import Obstacle
from clixdraw.geometry.cells import Cell

_ONCE = frozenset({Targeting.DESTROY_BLOCKING})
"""The Improved Targeting that only one line of an attack may use."""


def pulse_radius(position: Position, figure: Figure) -> int:
    """HP-BLAST-1. A friend beside it loses its abilities, and so lends no range (HP-BLAST-2)."""
    for friend in friends_beside(position, figure, TeamEffect.LENDS_RANGE):
        if not shielded(position, figure, friend, Ability.PULSE_WAVE):
            position = position.with_figures(friend.having(()))
    fixed = position.edition.pulse_radius
    if fixed is None:
        return range_value(position, figure, halvings=1)
    return value(fixed, modifier=range_modifier(position, figure))


def _pulse_targeting(position: Position, figure: Figure) -> frozenset[Targeting]:
    """Hindering terrain is left out too: with printed defense and no Stealth, it does nothing."""
    lent = granted_targeting(position, figure, Targeting.CHARACTERS, Targeting.ADJACENT)
    return attack_targeting(figure) | lent | {Targeting.HINDERING}


def _without_abilities(target: Figure) -> Figure:
    return target.having(()) if target.abilities else target


class PulseWave(Blast, kw_only=True):
    radius: int
    silenced: tuple[Figure, ...]
    broken: tuple[Obstacle, ...]

    @property
    def in_sight(self) -> set[Cell]:
        """The part of its zone where a standard figure would be hit. Only pictures need it."""
        ignoring = _pulse_targeting(self.position, self.figure) - _ONCE
        return floor_in_sight(Shooter(self.position, self.figure, ignoring), self.radius)

    @property
    def after(self) -> Position:
        if not self.is_legal:
            return self.position
        return self.position.with_map(self.position.map.destroying(o.at for o in self.broken))


def pulse_wave(position: Position, figure: Figure) -> PulseWave:
    radius, ignoring = pulse_radius(position, figure), _pulse_targeting(position, figure)
    near = others_within(position, figure, radius)
    shields = {it.name: shielded(position, figure, it, Ability.PULSE_WAVE) for it in near}
    silenced = [other for other in near if not shields[other.name]]
    lines = _pulse_lines(position, figure, silenced, radius)
    hit = [other for other in silenced if not lines[other.name].is_blocked]
    names_hit = {other.name for other in hit}
    spared = [
        shields[other.name] or Spared(other, WhySpared.NO_LINE, trace=lines[other.name])
        for other in near
        if other.name not in names_hit
    ]
    breaches = needs_an_opponent(figure, hit, "HP-BLAST-2") + battle_fury_breaches(figure)
    if Targeting.ADJACENT not in ignoring:
        breaches += engaged_breaches(position, figure, "HC-RANGE-3")
    doubts = [doubt for trace in lines.values() for doubt in trace.doubts]
    return PulseWave(
        position=position,
        figure=figure,
        zone=set(squares_within(position, figure, radius)),
        hit=tuple(hit),
        spared=tuple(spared),
        breaches=breaches,
        doubts=(*doubts, *granted_targeting_doubts(figure)),
        radius=radius,
        silenced=tuple(silenced),
        broken=tuple(piece for other in hit for piece in broken_by(position, lines[other.name])),
    )


def _pulse_lines(
    position: Position, figure: Figure, others: Sequence[Figure], radius: int
) -> dict[str, Trace]:
    """Destroy Blocking serves once: for the nearest opponent that is out of sight without it."""
    ignoring = _pulse_targeting(position, figure)
    shooter = Shooter(position, figure, ignoring - _ONCE)
    aims = {other.name: aim_at(_without_abilities(other)) for other in others}
    lines = {name: shooter.best(aim, radius) for name, aim in aims.items()}
    if Targeting.DESTROY_BLOCKING not in ignoring:
        return lines
    unseen = [other for other in others if other.opposes(figure) and lines[other.name].is_blocked]
    for other in sorted(unseen, key=lambda other: lines[other.name].range):
        trace = Shooter(position, figure, ignoring).best(aims[other.name], radius)
        if not trace.is_blocked:
            return {**lines, other.name: trace}
    return lines


class PulseWaveUser:
    """As `Attacker`, for Pulse Wave."""

    def __init__(self, position: Position, figure: Figure) -> None:
        self.position, self.figure = position, figure
        self._shooter = Shooter(position, figure, _pulse_targeting(position, figure))
        self._attacker = Attacker(position, figure)
        self._is_barred = bool(bystander_breaches(figure) or battle_fury_breaches(figure))

    def hits(self, base: Base, aim: Aim, radius: int) -> bool:
        """Whether a Pulse Wave from `base` could be made, and hit this opponent."""
        target = aim.figure
        if self._is_barred or (
            target and shielded(self.position, self.figure, target, Ability.PULSE_WAVE)
        ):
            return False
        is_free = Targeting.ADJACENT in self._shooter.ignoring
        if not is_free and self._attacker.is_engaged(base, aim):
            return False
        if target and target.abilities:
            aim = Aim(_without_abilities(target), aim.squares)
        return self._shooter.sees(aim, radius, base)

    @property
    def doubts(self) -> tuple[Doubt, ...]:
        return self._shooter.doubts + granted_targeting_doubts(self.figure)
