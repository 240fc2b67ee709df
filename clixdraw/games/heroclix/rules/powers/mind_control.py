"""Whom Mind Control can take (HK-MIND-1)."""

from collections.abc import Sequence

from clixdraw.games.heroclix.abilities import Ability
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import POWERS, Power, Share
from clixdraw.games.heroclix.rules.attacks.attack import AimedAttack, aimed_attack, attack_range
from clixdraw.games.heroclix.rules.lines.adjacency import others_within
from clixdraw.games.heroclix.rules.lines.aims import Aim, AttackKind, aim_at
from clixdraw.record import Record

MIND_CONTROL = POWERS[Ability.MIND_CONTROL]
CONTROLLED_MOVE = Power(Ability.MIND_CONTROL, "HK-MIND-2", move=Share.HALF)
"""The one move that a figure may make while it is controlled."""


def mind_control(
    position: Position, figure: Figure, aims: Sequence[Aim], kind: AttackKind | None = None
) -> AimedAttack:
    """With no `kind`, whichever works, close first. If neither does, the likelier one."""
    tried = [
        aimed_attack(position, figure, aims, each, MIND_CONTROL.name)
        for each in ([kind] if kind else AttackKind)
    ]
    is_close = all(attack.contact.is_adjacent for attack in tried[0].attacks)
    return next((it for it in tried if it.is_legal), tried[0] if is_close else tried[-1])


class InReach(Record):
    """Every opponent that is near enough, whether or not it can be taken."""

    position: Position
    figure: Figure
    range: int
    attempts: tuple[AimedAttack, ...]


def in_reach(position: Position, figure: Figure, kind: AttackKind | None) -> InReach:
    limit = attack_range(position, figure, MIND_CONTROL.name) or 0
    near = others_within(position, figure, max(limit, figure.giant_reach_value))
    opponents = (other for other in near if other.opposes(figure))
    attempts = (mind_control(position, figure, [aim_at(other)], kind) for other in opponents)
    return InReach(position, figure, limit, tuple(attempts))
