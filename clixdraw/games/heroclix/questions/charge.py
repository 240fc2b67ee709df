"""`charge`: half a move, then a close attack (HP-SPD-1, HP-SPD-2)."""

from typing import ClassVar

from clixdraw.games.heroclix.questions.common.speed_attacks import (
    HalfMoveAndAttack,
    speed_attack_ask,
)
from clixdraw.games.heroclix.rules.actions import CHARGE
from clixdraw.games.heroclix.rules.attack_forms import AttackForm


class Charge(HalfMoveAndAttack):
    """Can this figure Charge its target, and from where?"""

    action: ClassVar = CHARGE
    usual_form: ClassVar = AttackForm.CLOSE


ASK = speed_attack_ask(Charge)
