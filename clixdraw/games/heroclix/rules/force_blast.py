"""The push of Force Blast, which needs no attack roll (HP-BLAST-8)."""

from clixdraw.games.heroclix.figures import Ability, Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.aims import aim_at
from clixdraw.games.heroclix.rules.knockback import KnockbackFinding, knock_back
from clixdraw.games.heroclix.rules.support_powers import Power, PowerUse, Whom, power_use
from clixdraw.geometry.square import Direction
from clixdraw.record import Record


class ForceBlastFinding(Record):
    use: PowerUse
    """Whether the target can be chosen."""
    knock: KnockbackFinding | None

    @property
    def after(self) -> Position:
        return self.knock.after if self.knock else self.use.position


def force_blast(
    position: Position,
    figure: Figure,
    target: Figure,
    distance: int,
    heading: Direction | None = None,
) -> ForceBlastFinding:
    by_line = position.edition.force_blast_at_range
    power = Power(Ability.FORCE_BLAST, Whom.OPPONENT, by_line=by_line, rule="HP-BLAST-8")
    chosen = power_use(position, figure, power, aim_at(target))
    if chosen.breaches:
        return ForceBlastFinding(chosen, None)
    return ForceBlastFinding(chosen, knock_back(position, figure, target, distance, heading))
