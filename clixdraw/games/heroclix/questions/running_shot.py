"""`running-shot`: half a move, then a range attack (HP-SPD-3)."""

from typing import ClassVar

from clixdraw.games.heroclix.questions.common.speed_attacks import (
    HalfMoveAndAttack,
    speed_attack_ask,
)
from clixdraw.games.heroclix.rules.actions import RUNNING_SHOT
from clixdraw.games.heroclix.rules.attack_forms import AttackForm


class RunningShot(HalfMoveAndAttack):
    """Can this figure move and shoot its target, and from where?"""

    action: ClassVar = RUNNING_SHOT
    usual_form: ClassVar = AttackForm.RANGE


ASK = speed_attack_ask(RunningShot)
