"""Quake and Poison, which hit every adjacent opponent (HP-BLAST-5 to HP-BLAST-7)."""

from collections.abc import Sequence

from clixdraw.games.heroclix.abilities import Ability
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import POWERS, Power
from clixdraw.games.heroclix.rules.attacks.attack import (
    Means,
    bystander_breaches,
    giant_reach_shooter,
    means_across,
)
from clixdraw.games.heroclix.rules.attacks.blasts import (
    Blast,
    Spared,
    WhySpared,
    guarded,
    needs_an_opponent,
)
from clixdraw.games.heroclix.rules.attacks.destroy import Wreckage, destroyed_by_quake
from clixdraw.games.heroclix.rules.attacks.knockback import KnockbackFinding, knock_back
from clixdraw.games.heroclix.rules.lines.adjacency import (
    adjacent_squares,
    contacts,
    count_between,
    doubts_round,
    others_within,
)
from clixdraw.games.heroclix.rules.lines.aims import aim_at
from clixdraw.games.heroclix.rules.lines.line_of_fire import (
    floor_in_sight,
    granted_targeting_doubts,
)
from clixdraw.record import replace

QUAKE_DAMAGE = 2


def poison(position: Position, figure: Figure) -> Blast:
    """HP-BLAST-7. Whether the figure has moved is for a turn to judge."""
    return _all_adjacent(position, figure, (Means.ADJACENT,), POWERS[Ability.POISON])


def _all_adjacent(
    position: Position, figure: Figure, means: Sequence[Means], power: Power
) -> Blast:
    """Every opponent that one of these means gets at."""
    hit, spared = [], []
    for other in others_within(position, figure, 1):
        touching = contacts(position, figure.squares, tuple(other.squares))
        if not other.opposes(figure):
            spared.append(_no_opponent(other))
        elif guard := guarded(position, figure, other, power.name):
            spared.append(guard)
        elif any(means_across(position, figure, pair) in means for pair in touching):
            hit.append(other)
        else:
            spared.append(Spared(other, WhySpared.NOT_ADJACENT, contact=touching[0]))
    return Blast(
        position=position,
        figure=figure,
        zone=adjacent_squares(position, figure) - position.map.blocking,
        hit=tuple(hit),
        spared=tuple(spared),
        breaches=needs_an_opponent(figure, hit, power.rule),
        doubts=doubts_round(position, figure),
    )


def _no_opponent(other: Figure) -> Spared:
    return Spared(other, WhySpared.BYSTANDER if other.is_bystander else WhySpared.FRIEND)


class Quake(Blast, kw_only=True):
    wreckage: Wreckage
    """What falls before the attack is made."""
    uses_reach: bool
    knocks: tuple[KnockbackFinding, ...]
    """In the order that they are made."""

    @property
    def after(self) -> Position:
        if not self.is_legal:
            return self.position
        return self.knocks[-1].after if self.knocks else self.wreckage.after


def quake(position: Position, figure: Figure) -> Quake:
    """HP-BLAST-5 and HP-BLAST-6."""
    wreckage = destroyed_by_quake(position, figure)
    cleared = wreckage.after
    blast = _all_adjacent(cleared, figure, (Means.ADJACENT, Means.LEAP), POWERS[Ability.QUAKE])
    uses_reach = False
    if figure.giant_reach_value and not position.reads_otherwise(Doubt.QUAKE_REACH):
        reached = _all_in_reach(cleared, figure)
        uses_reach = not blast.hit or any(other not in blast.hit for other in reached.hit)
        doubts = blast.doubts + reached.doubts
        blast = replace(reached if uses_reach else blast, doubts=doubts)
    knocks = _knock_all(cleared, figure, blast.hit)
    # One that destroys something needs nobody to hit (HK-FIX-2).
    breaches = bystander_breaches(figure) if wreckage.things else blast.breaches
    return Quake(
        position=position,
        figure=figure,
        zone=blast.zone,
        hit=blast.hit,
        spared=blast.spared,
        breaches=breaches,
        doubts=(*blast.doubts, *(doubt for knock in knocks for doubt in knock.doubts)),
        wreckage=wreckage,
        uses_reach=uses_reach,
        knocks=knocks,
    )


def _all_in_reach(position: Position, figure: Figure) -> Blast:
    shooter, hit, spared = giant_reach_shooter(position, figure), [], []
    for other in others_within(position, figure, figure.giant_reach_value):
        if not other.opposes(figure):
            spared.append(_no_opponent(other))
        elif guard := guarded(position, figure, other, Ability.QUAKE):
            spared.append(guard)
        elif (trace := shooter.best(aim_at(other), figure.giant_reach_value)).is_blocked:
            spared.append(Spared(other, WhySpared.NO_LINE, trace=trace))
        else:
            hit.append(other)
    return Blast(
        position=position,
        figure=figure,
        zone=floor_in_sight(shooter, figure.giant_reach_value),
        hit=tuple(hit),
        spared=tuple(spared),
        breaches=needs_an_opponent(figure, hit, "HP-BLAST-5"),
        doubts=(Doubt.QUAKE_REACH, *shooter.doubts, *granted_targeting_doubts(figure)),
    )


def _knock_all(
    position: Position, source: Figure, hit: Sequence[Figure]
) -> tuple[KnockbackFinding, ...]:
    """One at a time, the farthest first (HC-KB-7)."""
    distance = position.edition.knockback or QUAKE_DAMAGE
    knocks = []
    for target in sorted(hit, key=lambda other: -count_between(source, other.squares)):
        knocks.append(knock_back(position, source, target, distance))
        position = knocks[-1].after
    return tuple(knocks)
