"""Energy Explosion: a range attack that splashes (HP-BLAST-4)."""

from collections.abc import Sequence

from clixdraw.games.heroclix.abilities import Ability
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.attacks.attack import AimedAttack, aimed_attack
from clixdraw.games.heroclix.rules.attacks.blasts import Blast, Spared, WhySpared, shielded
from clixdraw.games.heroclix.rules.attacks.guards import SAFEGUARD
from clixdraw.games.heroclix.rules.lines.adjacency import (
    adjacent_squares,
    closest_contact,
    count_between,
    doubts_round,
)
from clixdraw.games.heroclix.rules.lines.aims import Aim, AttackKind
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach


class Explosion(Blast, kw_only=True):
    """Its own `breaches` are only those that a plain range attack would not have."""

    aimed: AimedAttack
    splashed: tuple[Figure, ...]
    friends_aimed_at: tuple[Figure, ...]

    @property
    def is_legal(self) -> bool:
        return self.aimed.is_legal and not self.breaches

    @property
    def after(self) -> Position:
        return self.aimed.after if self.is_legal else self.position


def energy_explosion(position: Position, figure: Figure, aims: Sequence[Aim]) -> Explosion:
    """Every aim must be at a figure."""
    shots = aimed_attack(position, figure, aims, AttackKind.RANGE, Ability.ENERGY_EXPLOSION)
    targets = shots.hit
    splashed, spared = _splash(position, figure, targets)
    doubts = [doubt for target in targets for doubt in doubts_round(position, target)]
    if shots.is_legal and any(attack.contact.is_adjacent for attack in shots.attacks):
        doubts.append(Doubt.OWN_EXPLOSION)
    if any(each.guard and each.guard.rule != SAFEGUARD for each in spared):
        doubts.append(Doubt.IMMUNE_SPLASH)
    zone = {at for each in targets for at in (*each.squares, *adjacent_squares(position, each))}
    friends = [other for other in targets if other.team == figure.team and not other.is_bystander]
    return Explosion(
        position=position,
        figure=figure,
        zone=zone - position.map.blocking,
        hit=(*targets, *splashed),
        spared=tuple(spared),
        breaches=(Breach(Reason.TARGET, "HP-TGT-3"),) if friends else (),
        doubts=tuple(doubts),
        aimed=shots,
        splashed=tuple(splashed),
        friends_aimed_at=tuple(friends),
    )


def _splash(
    position: Position, figure: Figure, targets: Sequence[Figure]
) -> tuple[list[Figure], list[Spared]]:
    """Of those who stand next to a target, who is splashed and who is not."""
    splashed, spared = [], []
    for other in position.placed:
        beside = [target for target in targets if count_between(target, other.squares) == 1]
        if other in targets or not beside:
            continue
        if other.name == figure.name and not position.reads_otherwise(Doubt.OWN_EXPLOSION):
            continue
        if escape := _escapes_splash(position, figure, other, beside):
            spared.append(escape)
        else:
            splashed.append(other)
    return splashed, spared


def _escapes_splash(
    position: Position, figure: Figure, other: Figure, beside: Sequence[Figure]
) -> Spared | None:
    blasted = [square for target in beside for square in target.squares]
    closest = closest_contact(position, blasted, tuple(other.squares))
    if not closest.is_adjacent:
        return Spared(other, WhySpared.NOT_ADJACENT, contact=closest)
    # Swim guards only against being chosen, and not against a splash (HK-FIX-1).
    spared = shielded(position, figure, other, Ability.ENERGY_EXPLOSION)
    is_immune = spared and spared.guard and spared.guard.rule != SAFEGUARD
    return None if is_immune and position.reads_otherwise(Doubt.IMMUNE_SPLASH) else spared
