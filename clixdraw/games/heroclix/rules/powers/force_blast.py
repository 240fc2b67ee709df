"""The push of Force Blast, which needs no attack roll (HP-BLAST-8)."""

from clixdraw.games.heroclix.figures import Ability, Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import POWERS, Chooses, Whom
from clixdraw.games.heroclix.rules.attacks.knockback import KnockbackFinding, knock_back
from clixdraw.games.heroclix.rules.lines.aims import aim_at
from clixdraw.games.heroclix.rules.powers.support import PowerUse, power_use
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
    chooses = Chooses(Whom.OPPONENT, by_line=position.edition.force_blast_at_range)
    chosen = power_use(position, figure, POWERS[Ability.FORCE_BLAST], chooses, aim_at(target))
    if chosen.breaches:
        return ForceBlastFinding(chosen, None)
    return ForceBlastFinding(chosen, knock_back(position, figure, target, distance, heading))
